package night

import (
	"errors"
	"slices"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

const maxGuests = 200

// Enter gives a player their stack, unless they have had it, and a seat. It returns the code of their table.
func (d *Director) Enter(player *persist.Player, entry wire.NightEntry) (code string, err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	e := *d.latest.Load()
	if err := e.checkOn(); err != nil {
		return "", err
	}
	wanted, err := e.wantedTable(entry)
	if err == nil && e.guest(player.ID()) == nil {
		err = d.admit(e, player)
	}
	if err != nil {
		return "", err
	}
	return d.seat(player, wanted, entry.NewTable)
}

func (e *evening) checkOn() error {
	switch {
	case e.CasinoNight == nil:
		return errNoNight
	case e.Ending:
		return errFinished
	}
	return nil
}

func (d *Director) admit(e evening, player *persist.Player) error {
	switch {
	case e.Closing:
		return wire.Refuse(wire.BadNight, "night.too_late", "The last hands are being played, so nobody can join now.")
	case len(e.guests) >= maxGuests:
		return wire.Refuse(wire.BadNight, "night.full", "The night is full: it takes {max} guests.", maxGuests)
	}
	number := 1
	if len(e.guests) > 0 {
		number += e.guests[len(e.guests)-1].Stack().Number
	}
	if err := player.IssueStack(number, e.Chips); err != nil {
		return err
	}
	player.Retain()
	e.guests = append(slices.Clip(e.guests), player)
	return d.publish(e)
}

// Withdraw takes back the entry of a guest who has played no round.
func (d *Director) Withdraw(player *persist.Player) error {
	return d.asGuest(player.ID(), func(e *evening) error {
		if err := player.ReturnStack(); err != nil {
			return err
		}
		defer player.Release()
		next := *e
		next.guests = slices.DeleteFunc(slices.Clone(e.guests), func(guest *persist.Player) bool { return guest == player })
		return d.publish(next)
	})
}

// Entered reports whether a player is a guest of a night that has not finished.
func (d *Director) Entered(playerID string) bool { return d.latest.Load().guest(playerID) != nil }

// Guests lists the players for whom [Director.Entered] is true.
func (d *Director) Guests() []*persist.Player { return d.latest.Load().guests }

// asGuest keeps the night from finishing while change works on the stack of one of its guests.
func (d *Director) asGuest(playerID string, change func(*evening) error) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	e := d.latest.Load()
	if err := e.checkOn(); err != nil {
		return err
	}
	if e.guest(playerID) == nil {
		return game.ErrNotAGuest
	}
	return change(e)
}

// Rebuy adds a fresh stack to that of a guest who cannot cover the minimum.
func (d *Director) Rebuy(player *persist.Player) error {
	return d.asGuest(player.ID(), func(e *evening) error {
		if err := e.checkRebuy(player.ID()); err != nil {
			return err
		}
		err := player.Rebuy(e.Chips, e.Rules.MinBet)
		if errors.Is(err, persist.ErrNotBroke) {
			return wire.Refuse(wire.CannotRebuy, "night.not_broke", "You can rebuy once you have under {chips} chips and nothing at stake.", e.Rules.MinBet)
		}
		return err
	})
}

// checkRebuy refuses chips that could no longer be played, which would only be tickets in the raffle.
func (e *evening) checkRebuy(playerID string) error {
	stack := e.guest(playerID).Stack()
	if left := e.rebuysLeft(stack.Rebuys); left != nil && *left == 0 {
		return wire.Refuse(wire.CannotRebuy, "night.no_rebuy_left", "You have no rebuy left.")
	}
	if e.Closing && (e.Ending || stack.LastHands >= game.LastHands || !slices.ContainsFunc(e.floor(), func(t floorTable) bool { return t.dealsTo(playerID) })) {
		return wire.Refuse(wire.CannotRebuy, "night.rebuy_too_late", "You have no hand left to play a rebuy in.")
	}
	return nil
}

// rebuysLeft is nil where there is no limit.
func (e *evening) rebuysLeft(taken int) *int {
	if e.Rebuys == nil {
		return nil
	}
	return new(*e.Rebuys - taken)
}

// Correct adds chips to a guest's stack, or takes back free ones if negative. It leaves their score as it is.
func (d *Director) Correct(player *persist.Player, chips int) error {
	return d.asGuest(player.ID(), func(*evening) error { return player.NightPurse().Give(chips) })
}

// Rename changes a player's name in every night that has finished, or takes it out if empty. One that is on shows their own.
func (d *Director) Rename(playerID, name string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	err := d.config.Store.RenameInNights(playerID, name)
	if d.Status() != wire.Finished {
		return err
	}
	// Even after an error, since erasing a record has changed the saved night by itself.
	saved, readErr := d.config.Store.LatestNight()
	if readErr == nil {
		readErr = d.publish(evening{CasinoNight: saved})
	}
	return errors.Join(err, readErr)
}
