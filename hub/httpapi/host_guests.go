package httpapi

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

const (
	maxGift    = 100_000
	maxRecords = 50
)

// withGuest finds the player whom a route names, with the tables they are at.
func (s *server) withGuest(handler func(echo.Context, *persist.Player, []string) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		player, err := s.store.Player(c.Param("id"))
		if err != nil {
			return err
		}
		defer player.Release()
		_, present := s.survey()
		_, sanctioned := s.store.Party().Sanctions[player.ID()]
		guest, here := present[player.ID()]
		if !here && !sanctioned && !player.Stored() {
			return wire.Errorf(wire.UnknownPlayer, "There is no such player.")
		}
		return handler(c, player, guest.Tables)
	}
}

func (s *server) changeGuest(c echo.Context, player *persist.Player, tables []string) error {
	var change wire.GuestChange
	if err := readJSON(c, &change); err != nil {
		return err
	}
	if change.Name != nil {
		if err := s.renameGuest(player, *change.Name); err != nil {
			return err
		}
	}
	if change.Banned != nil && *change.Banned {
		_ = s.lobby.Withdraw(player.ID()) // Once it has started, they count as absent.
	}
	err := s.store.ChangeParty(func(p *persist.Party) {
		sanction := amended(p.Sanctions[player.ID()], change, tables)
		sanction.Name = names.Shown(cmp.Or(player.Profile().Name, sanction.Name), player.ID())
		if p.Sanctions[player.ID()] = sanction; !sanction.Muted && !sanction.Banned && len(sanction.KickedFrom) == 0 {
			delete(p.Sanctions, player.ID())
		}
	})
	if err != nil {
		return err
	}
	s.sockets.dismiss((*session).barred)
	for _, code := range tables {
		if h, err := s.lobby.Find(code); err == nil && s.check(party.Look, party.Visitor{Player: player.ID(), Table: code}) != nil {
			h.Unseat(player.ID())
		}
	}
	return s.actedOn(c, player, "changed a player", "change", logged(change))
}

// renameGuest gives even a visitor a record, or the name would go when they next leave their table.
func (s *server) renameGuest(player *persist.Player, typed string) error {
	name, err := names.Clean(typed)
	if err == nil {
		err = player.Keep()
	}
	if err != nil {
		return err
	}
	player.SetName(name)
	return s.lobby.RenameEntrant(player.ID(), name)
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

func (s *server) giveChips(c echo.Context, player *persist.Player, _ []string) error {
	var gift wire.Gift
	if err := readJSON(c, &gift); err != nil {
		return err
	}
	if gift.Chips == 0 || gift.Chips > maxGift {
		return wire.Errorf(wire.BadMessage, "A gift is from 1 to %d chips, or negative to take some back.", maxGift)
	}
	err := player.Give(gift.Chips)
	if errors.Is(err, persist.ErrNotFree) {
		err = wire.Errorf(table.NotEnoughChips, "At most %d chips can be taken back, since that is all that they have free.", player.Free())
	}
	if err != nil {
		return err
	}
	return s.actedOn(c, player, "gave chips", "chips", gift.Chips)
}

// reattach makes a link code for a record, which the host shows to the guest it belongs to.
func (s *server) reattach(c echo.Context, player *persist.Player, _ []string) error {
	// An entrant has a place to come back to, even before a first round.
	if s.lobby.Entered(player.ID()) {
		if err := player.Keep(); err != nil {
			return err
		}
	}
	s.log.Info("host made a link code", "player", player.ID())
	return s.makeLinkCode(c, player)
}

// findRecords searches the stored players by name, those with the most rounds first.
func (s *server) findRecords(c echo.Context) error {
	wanted, found := names.Search(c.QueryParam("name")), []wire.Guest{}
	err := s.store.EachPlayer(func(id string, profile persist.Profile, account persist.Account) {
		if name := names.Shown(profile.Name, id); wanted(name) {
			found = append(found, wire.Guest{Player: id, Name: name, Balance: account.Balance, Rounds: account.Stats.Rounds})
		}
	})
	if err != nil {
		return err
	}
	slices.SortStableFunc(found, func(a, b wire.Guest) int { return cmp.Compare(b.Rounds, a.Rounds) })
	return c.JSON(http.StatusOK, wire.Guests{Guests: found[:min(len(found), maxRecords)]})
}
