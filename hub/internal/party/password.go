package party

import (
	"maps"
	"slices"
	"strings"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// sweepAdmittedEvery keeps the store from growing with devices that only ever give the password.
const sweepAdmittedEvery = 1000

var errWrongPassword = wire.Refuse(wire.BadSecret, "party.wrong_password", "That is not the password.")

// Password keeps the party's password, and who has given it.
type Password struct {
	store   *persist.Store
	door    *Door
	guests  *Guests
	sockets Sockets
	guesses *guesses
}

// Offer takes it as people type what they are told aloud: letter case and spaces do not count.
func (p *Password) Offer(playerID, address, typed string) error {
	password := p.store.Party().Password
	if password == "" {
		return nil
	}
	right := matches(names.Skeleton(typed), names.Skeleton(password))
	if err := p.guesses.count(guesser{playerID, address}, thePassword, right); err != nil {
		return err
	}
	if !right {
		return errWrongPassword
	}
	return p.admit(playerID)
}

// Set replaces the password, or ends it with a blank one, and reports whether there is one.
// Those who are at a table stay, and so do the big screens that show one. Everyone else needs the new password.
func (p *Password) Set(typed string) (on bool, err error) {
	password := strings.TrimSpace(typed)
	var staying []string
	if on = password != ""; on {
		if password, err = names.CleanPassword(password); err != nil {
			return false, err
		}
		staying = p.present()
	}
	err = p.store.ChangeParty(func(party *persist.Party) {
		party.Password = password
		clear(party.Admitted)
		for _, id := range staying {
			party.Admitted[id] = true
		}
	})
	if err != nil {
		return false, err
	}
	p.door.dismissBarred()
	return on, nil
}

// carryOver spares a browser that has given the password from giving it again as another player.
func (p *Password) carryOver(oldID, newID string) {
	if p.store.Party().Admitted[oldID] {
		_ = p.admit(newID) // The link stands, and they are asked for the password.
	}
}

func (p *Password) admit(playerID string) error {
	var gone []string
	if admitted := p.store.Party().Admitted; len(admitted)%sweepAdmittedEvery == sweepAdmittedEvery-1 {
		gone = p.passersBy(admitted)
	}
	return p.store.ChangeParty(func(party *persist.Party) {
		for _, id := range gone {
			delete(party.Admitted, id)
		}
		party.Admitted[playerID] = true
	})
}

// passersBy lists those who have neither played nor stayed.
func (p *Password) passersBy(admitted map[string]bool) (ids []string) {
	staying := p.present()
	for id := range admitted {
		if player, err := p.store.Player(id); err == nil {
			if !player.Stored() && !slices.Contains(staying, id) {
				ids = append(ids, id)
			}
			player.Release()
		}
	}
	return ids
}

// present lists those who are at a table, and the big screens that show one.
func (p *Password) present() []string {
	_, guests := p.guests.survey()
	return slices.AppendSeq(p.sockets.Players(), maps.Keys(guests))
}
