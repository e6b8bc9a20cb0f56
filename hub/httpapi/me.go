package httpapi

import (
	"maps"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// meAPI serves a player's own record.
type meAPI struct{ records *party.Records }

func showMe(c echo.Context, player *persist.Player) error {
	weaknesses, err := player.Weaknesses()
	if err != nil {
		return err
	}
	training, err := player.Training()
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
		Played: account.Played, Trained: len(training) > 0, Weaknesses: make([]wire.Weakness, len(weaknesses)),
	}
	for i, w := range weaknesses {
		answer.Weaknesses[i] = wire.Weakness{
			RuleSet: w.RuleSet, RuleValues: w.Rules, House: wire.HouseOf(w.RuleSet, w.Rules),
			Cell: w.Cell, Times: w.Times, Cost: w.Cost, Played: w.Played, Best: w.Best,
		}
	}
	return c.JSON(http.StatusOK, answer)
}

func (m *meAPI) erase(c echo.Context, player *persist.Player) error {
	if err := m.records.Erase(player); err != nil {
		return err
	}
	return showMe(c, player)
}

func showSettings(c echo.Context, player *persist.Player) error {
	settings := map[string]string{}
	maps.Copy(settings, player.Profile().Settings)
	return c.JSON(http.StatusOK, settings)
}

func (m *meAPI) saveSettings(c echo.Context, player *persist.Player) error {
	var settings map[string]string
	if err := readJSON(c, &settings); err != nil {
		return err
	}
	if err := m.records.SaveSettings(player, settings); err != nil {
		return err
	}
	return showSettings(c, player)
}
