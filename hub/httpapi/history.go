package httpapi

import (
	"net/http"
	"strconv"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

func (s *server) history(c echo.Context, player *persist.Player) ([]wire.Round, error) {
	limit := persist.HistoryLength
	if text := c.QueryParam("limit"); text != "" {
		if limit, _ = strconv.Atoi(text); limit < 1 || limit > persist.HistoryLength {
			return nil, wire.Refuse(wire.BadMessage, "history.bad_limit", "The limit must be a whole number from 1 to {max}.", persist.HistoryLength)
		}
	}
	history, err := player.History(limit)
	if err != nil {
		return nil, err
	}
	rounds := make([]wire.Round, len(history))
	for i, played := range history {
		round, err := played.Record.Replay(s.lobby.Config().Shuffle)
		if err != nil {
			return nil, err
		}
		rules, settled := played.Record.Rules, round.Result()
		rounds[i] = wire.Round{
			Table: played.Table, Time: played.Time, Rules: played.RuleSet, RuleValues: rules, House: wire.HouseOf(played.RuleSet, rules),
			Tournament: played.Tournament, Night: played.Night != 0, Balance: played.Balance,
			Result: *wire.NewResult(played.Number, played.Record, settled), Verdict: played.Verdict,
			Part: game.PartOf(player.ID(), played.Record, settled),
		}
	}
	return rounds, nil
}

func (s *server) myRounds(c echo.Context, player *persist.Player) error {
	rounds, err := s.history(c, player)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, wire.Rounds{Rounds: rounds})
}
