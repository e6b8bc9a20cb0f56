package httpapi

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/hub/internal/solved"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/sandbox"
)

// replay keeps nothing between requests and knows no player, so it can reach no chips.
func (s *server) replay(c echo.Context) error {
	var request wire.Replay
	if err := readJSON(c, &request); err != nil {
		return err
	}
	bets, err := replayBets(request)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(request.Funds, func(chips int) bool { return chips < 0 }) {
		return wire.Refuse(wire.BadReplay, "replay.bad_funds", "A replay's funds cannot be under 0.")
	}
	deal := sandbox.Deal{Shuffle: s.lobby.Config().Shuffle, Bets: bets, Moves: request.Moves, Pot: request.Pot, Funds: request.Funds}
	if err := deal.Seed.UnmarshalText([]byte(strings.Join(strings.Fields(request.Seed), ""))); err != nil {
		return wire.Refuse(wire.BadReplay, "replay.bad_seed", "That seed will not do: {cause}.", err)
	}
	if request.Gone != "" {
		if err := deal.Gone.UnmarshalText([]byte(request.Gone)); err != nil {
			return refuseReplay(err)
		}
	}
	rules, solution, err := solve(c, request.Rules, request.House)
	if err != nil {
		return err
	}
	deal.Rules = rules
	for _, side := range request.Side {
		if err := rules.AddSideBet(deal.Bets, side); err != nil {
			return refuseReplay(err)
		}
	}
	var attempt sandbox.Attempt
	try := func() { attempt, err = sandbox.Try(deal, solution, request.Line) }
	if !(table.Record{Rules: rules, Gone: deal.Gone}).ShoeLasts() {
		try()
	} else if solved.CountIfRoom(c.Request().Context(), try) != nil {
		return errBusy
	}
	if err != nil {
		return refuseReplay(err)
	}
	return c.JSON(http.StatusOK, game.ShowReplay(deal, attempt))
}

func refuseReplay(cause error) error {
	if _, endsInASentence := errors.AsType[*table.Refusal](cause); endsInASentence {
		return wire.Refuse(wire.BadReplay, "replay.refused", "That deal cannot be replayed: {cause}", cause)
	}
	return wire.Refuse(wire.BadReplay, "replay.impossible", "That deal cannot be replayed: {cause}.", cause)
}

func replayBets(request wire.Replay) ([]table.Bet, error) {
	if request.Seats != nil && len(request.Seats) != len(request.Bets) {
		return nil, wire.Refuse(wire.BadReplay, "replay.bad_seats", "A replay needs as many seats as bets.")
	}
	bets, mine, bots := make([]table.Bet, len(request.Bets)), 0, 0
	for i, amount := range request.Bets {
		bets[i] = table.Bet{Seat: i, Amount: amount}
		if request.Seats != nil {
			bets[i].Seat = request.Seats[i]
		}
		if slices.Contains(request.Mine, bets[i].Seat) {
			bets[i].Player = sandbox.Player
			mine++
		}
		if slices.Contains(request.Bots, bets[i].Seat) {
			bets[i].Bot = true
			bots++
		}
	}
	if bots != len(request.Bots) {
		return nil, wire.Refuse(wire.BadReplay, "replay.bad_bots", "Each bot in a replay needs a seat with a bet.")
	}
	if mine == 0 || mine > table.SeatsPerPlayer || mine != len(request.Mine) {
		return nil, wire.Refuse(wire.BadReplay, "replay.bad_mine", "A replay needs 1 to {seats} seats of your own, each with a bet.", table.SeatsPerPlayer)
	}
	return bets, nil
}
