package httpapi

import (
	"errors"
	"maps"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// maxSettingsBytes keeps small a record that every settlement rewrites.
const maxSettingsBytes = 512

func me(c echo.Context, player *persist.Player) error {
	weaknesses, err := player.Weaknesses()
	if err != nil {
		return err
	}
	account := player.Account()
	stats := account.Stats
	answer := wire.Me{
		Player: player.ID(), Balance: account.Balance, Net: account.Net,
		Luck: float64(account.Net) + stats.MistakeCost + stats.EdgeCost, MistakeCost: stats.MistakeCost, EdgeCost: stats.EdgeCost,
		Rounds: stats.Rounds, Wins: stats.Wins, Losses: stats.Losses, Pushes: stats.Pushes, Blackjacks: stats.Blackjacks,
		Jackpots: stats.Jackpots, Resets: stats.Resets, Decisions: stats.Decisions, Mistakes: stats.Mistakes,
		Weaknesses: make([]wire.Weakness, len(weaknesses)),
	}
	for i, w := range weaknesses {
		answer.Weaknesses[i] = wire.Weakness{
			RuleSet: w.RuleSet, RuleValues: w.Rules, House: wire.HouseOf(w.RuleSet, w.Rules),
			Cell: w.Cell, Times: w.Times, Cost: w.Cost, Played: w.Played, Best: w.Best,
		}
	}
	return c.JSON(http.StatusOK, answer)
}

func (s *server) eraseMe(c echo.Context, player *persist.Player) error {
	if err := player.Erase(); err != nil {
		return s.sayWhere(err, player)
	}
	if err := s.forget(player.ID()); err != nil {
		s.log.Error("an erased name is still in the store", "player", player.ID(), "error", err)
	}
	return me(c, player)
}

// forget takes an erased player out of what lies outside their record: tables, the podium and the host's sanctions.
func (s *server) forget(playerID string) error {
	for _, table := range s.lobby.All() {
		table.Forget(playerID)
	}
	madeUp := names.Friendly(playerID)
	return errors.Join(s.lobby.RenameEntrant(playerID, madeUp), s.store.ChangeParty(func(party *persist.Party) {
		if sanction, found := party.Sanctions[playerID]; found {
			sanction.Name = madeUp
			party.Sanctions[playerID] = sanction
		}
	}))
}

func mySettings(c echo.Context, player *persist.Player) error {
	settings := map[string]string{}
	maps.Copy(settings, player.Profile().Settings)
	return c.JSON(http.StatusOK, settings)
}

func saveSettings(c echo.Context, player *persist.Player) error {
	var settings map[string]string
	if err := readJSON(c, &settings); err != nil {
		return err
	}
	size := 0
	for key, value := range settings {
		size += len(key) + len(value)
	}
	if size > maxSettingsBytes {
		return wire.Errorf(wire.TooLarge, "Settings can have up to %d bytes of keys and values.", maxSettingsBytes)
	}
	player.SetSettings(settings)
	return mySettings(c, player)
}
