package httpapi

import (
	"net/http"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/choices"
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
		return wire.Errorf(wire.BadReplay, "A replay's funds cannot be under 0.")
	}
	deal := sandbox.Deal{Shuffle: s.lobby.Config().Shuffle, Bets: bets, Moves: request.Moves, Pot: request.Pot, Funds: request.Funds}
	if err := deal.Seed.UnmarshalText([]byte(strings.Join(strings.Fields(request.Seed), ""))); err != nil {
		return wire.Errorf(wire.BadReplay, "That seed will not do: %v.", err)
	}
	rules, solution, err := solve(c, request.Rules, request.House)
	if err != nil {
		return err
	}
	deal.Rules = rules
	attempt, err := sandbox.Try(deal, solution, request.Line)
	if err != nil {
		return wire.Errorf(wire.BadReplay, "That deal cannot be replayed: %s.", strings.TrimSuffix(err.Error(), "."))
	}
	return c.JSON(http.StatusOK, showAttempt(deal, attempt))
}

func replayBets(request wire.Replay) ([]table.Bet, error) {
	if request.Seats != nil && len(request.Seats) != len(request.Bets) {
		return nil, wire.Errorf(wire.BadReplay, "A replay needs as many seats as bets.")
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
		return nil, wire.Errorf(wire.BadReplay, "Each bot in a replay needs a seat with a bet.")
	}
	if mine == 0 || mine > table.SeatsPerPlayer || mine != len(request.Mine) {
		return nil, wire.Errorf(wire.BadReplay, "A replay needs 1 to %d seats of your own, each with a bet.", table.SeatsPerPlayer)
	}
	return bets, nil
}

func showAttempt(deal sandbox.Deal, attempt sandbox.Attempt) wire.Attempt {
	round := attempt.Tried
	state := wire.State{You: wire.You{Player: sandbox.Player}, Shared: wire.Shared{
		Type: wire.TypeState, Round: 1, Phase: round.Phase(), Dealer: round.Dealer(),
	}}
	if deal.Rules.Jackpot {
		state.Pot = round.Pot()
	}
	for _, bet := range deal.Bets {
		seat := wire.Seat{Seat: bet.Seat, Player: bet.Player, Bot: bet.Bot, SeatView: table.SeatView{Hands: []table.HandView{}}}
		if !round.Over() {
			seat.Bet = bet.Amount
			seat.SeatView, _ = round.Seat(bet.Seat)
			seat.Staked = seat.OnHands()
		}
		if bet.Player == sandbox.Player {
			new(choices.Room).AddSeat(&state.You, round, bet.Seat, deal.Free(round, bet.Seat))
		} else {
			seat.Insuring = false // Its answer is scripted, so nobody waits for it.
		}
		state.Seats = append(state.Seats, seat)
	}
	if seat, hand, ok := round.Turn(); ok {
		state.Turn = &wire.Turn{Seat: seat, Hand: hand, Decision: len(round.Plays()) + 1}
	}
	if !round.Over() {
		return wire.Attempt{RuleValues: deal.Rules, State: state}
	}
	result := func(round *table.Round) *wire.Result {
		result := wire.NewResult(1, deal.Record(round), round.Result())
		result.Seed, result.Commit = deal.Seed, table.Commit{}
		return result
	}
	state.Round, state.Dealer = 2, table.DealerView{Cards: []table.Card{}}
	state.Result, state.You.Verdict = result(round), &attempt.Verdict
	return wire.Attempt{RuleValues: deal.Rules, State: state, Original: result(attempt.Original)}
}
