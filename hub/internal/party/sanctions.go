package party

import (
	"cmp"
	"slices"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// Sanctions carries out what the host does about a guest: a new name, a mute, a kick or a ban.
type Sanctions struct {
	store      *persist.Store
	door       *Door
	names      *Names
	tables     Tables
	tournament Tournament
}

// Change saves the change, and then sends the guest from wherever it bars them.
func (s *Sanctions) Change(guest Guest, change wire.GuestChange) error {
	if change.Name != nil {
		if err := s.names.impose(guest.Player, *change.Name); err != nil {
			return err
		}
	}
	if change.Banned != nil && *change.Banned {
		_ = s.tournament.Withdraw(guest.ID()) // Once it has started, they count as absent.
	}
	if err := s.save(guest, change); err != nil {
		return err
	}
	s.door.dismissBarred()
	for _, code := range guest.at {
		if table, err := s.tables.Find(code); err == nil && s.door.Check(Look, Caller{Player: guest.ID(), Table: code}) != nil {
			table.Unseat(guest.ID())
		}
	}
	return nil
}

func (s *Sanctions) save(guest Guest, change wire.GuestChange) error {
	return s.store.ChangeParty(func(party *persist.Party) {
		sanction := amended(party.Sanctions[guest.ID()], change, guest.at)
		sanction.Name = names.Shown(cmp.Or(guest.Profile().Name, sanction.Name), guest.ID())
		if sanction.Muted || sanction.Banned || len(sanction.KickedFrom) > 0 {
			party.Sanctions[guest.ID()] = sanction
		} else {
			delete(party.Sanctions, guest.ID())
		}
	})
}

func amended(sanction persist.Sanction, change wire.GuestChange, tables []string) persist.Sanction {
	sanction.Muted = *cmp.Or(change.Muted, &sanction.Muted)
	sanction.Banned = *cmp.Or(change.Banned, &sanction.Banned)
	if change.Kicked != nil && *change.Kicked {
		sanction.KickedFrom = slices.Compact(slices.Sorted(slices.Values(slices.Concat(sanction.KickedFrom, tables))))
	} else if change.Kicked != nil {
		sanction.KickedFrom = nil
	}
	return sanction
}
