package httpapi

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

const maxRounds = 200

func (s *server) myRounds(c echo.Context, player *persist.Player) error {
	limit := maxRounds
	if text := c.QueryParam("limit"); text != "" {
		if limit, _ = strconv.Atoi(text); limit < 1 || limit > maxRounds {
			return wire.Errorf(wire.BadMessage, "The limit must be a whole number from 1 to %d.", maxRounds)
		}
	}
	history, err := player.History(limit)
	if err != nil {
		return err
	}
	rounds := make([]wire.Round, len(history))
	for i, played := range history {
		round, err := played.Record.Replay(s.lobby.Config().Shuffle)
		if err != nil {
			return err
		}
		rounds[i] = wire.Round{
			Table: played.Table, Time: played.Time, Rules: played.RuleSet, RuleValues: played.Record.Rules,
			Balance: played.Balance, Result: *wire.NewResult(played.Number, played.Record, round.Result()),
		}
	}
	return c.JSON(http.StatusOK, wire.Rounds{Rounds: rounds})
}
