package httpapi

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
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
		if err := rename(player, *change.Name); err != nil {
			return err
		}
		if err := s.lobby.RenameEntrant(player.ID(), player.Profile().Name); err != nil {
			return err
		}
	}
	if change.Banned != nil && *change.Banned {
		_ = s.lobby.Withdraw(player.ID()) // Once it has started, they count as absent.
	}
	err := s.store.ChangeParty(func(party *persist.Party) {
		sanction := amended(party.Sanctions[player.ID()], change, tables)
		sanction.Name = names.Shown(cmp.Or(player.Profile().Name, sanction.Name), player.ID())
		if party.Sanctions[player.ID()] = sanction; !sanction.Muted && !sanction.Banned && len(sanction.KickedFrom) == 0 {
			delete(party.Sanctions, player.ID())
		}
	})
	if err != nil {
		return err
	}
	s.sockets.dismiss((*session).barred)
	for _, code := range tables {
		if table, err := s.lobby.Find(code); err == nil && barred(s.store.Party(), player.ID(), code) != nil {
			table.Unseat(player.ID())
		}
	}
	return s.acted(c, "changed a player", "player", player.ID(), "change", logged(change))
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
	if gift.Chips < 1 || gift.Chips > maxGift {
		return wire.Errorf(wire.BadMessage, "A gift is from 1 to %d chips.", maxGift)
	}
	if err := player.Give(gift.Chips); err != nil {
		return err
	}
	return s.acted(c, "gave chips", "player", player.ID(), "chips", gift.Chips)
}

// reattach makes a link code for a record, which the host shows to the guest it belongs to.
func (s *server) reattach(c echo.Context, player *persist.Player, _ []string) error {
	s.log.Info("host made a link code", "player", player.ID())
	return s.makeLinkCode(c, player)
}

// findRecords searches the stored players by name, those with the most rounds first.
func (s *server) findRecords(c echo.Context) error {
	wanted, found := names.Skeleton(c.QueryParam("name")), []wire.Guest{}
	err := s.store.EachPlayer(func(id string, profile persist.Profile, account persist.Account) {
		if name := names.Shown(profile.Name, id); strings.Contains(names.Skeleton(name), wanted) {
			found = append(found, wire.Guest{Player: id, Name: name, Balance: account.Balance, Rounds: account.Stats.Rounds})
		}
	})
	if err != nil {
		return err
	}
	slices.SortStableFunc(found, func(a, b wire.Guest) int { return cmp.Compare(b.Rounds, a.Rounds) })
	return c.JSON(http.StatusOK, wire.Guests{Guests: found[:min(len(found), maxRecords)]})
}
