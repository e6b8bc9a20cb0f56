package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

const gamblerBet = 10

// raced lists the refusals of a command that another player or table has overtaken.
var raced = []wire.Code{wire.BetsClosed, wire.WrongRound, wire.CannotReset, wire.ChipsAtStake, wire.Code(table.NotEnoughChips)}

// gambler plays one seat as fast as it may, and tells a witness all that it sees.
type gambler struct {
	witness  *witness
	client   *client.Client
	code     string
	seat     int
	sideBets bool
	// finishing ends the play as soon as no round is under way.
	finishing bool
}

func (g gambler) play(ctx context.Context) {
	err := g.playOn(ctx)
	if _, refused := errors.AsType[*wire.Error](err); refused || err != nil && !g.witness.killed.Load() {
		g.witness.t.Errorf("seat %d of %s: %v", g.seat, g.code, err)
	}
}

func (g gambler) playOn(ctx context.Context) error {
	conn, err := g.client.Join(ctx, g.code, "")
	if err != nil {
		return err
	}
	defer func() {
		conn.Close()
		g.witness.see(g.code, conn.State())
	}()
	for {
		var command wire.Command
		var done bool
		_, err := conn.Wait(ctx, func(state wire.State) bool {
			g.witness.see(g.code, state)
			command, done = g.choose(state), g.finishing && state.Phase == table.Betting
			return done || command.Type != ""
		})
		if done || err != nil {
			return err
		}
		state, err := conn.Do(ctx, command)
		g.witness.see(g.code, state)
		if refusal, ok := errors.AsType[*wire.Error](err); err != nil && (!ok || !slices.Contains(raced, refusal.Code)) {
			return err
		}
	}
}

// choose returns no command while there is nothing to do.
func (g gambler) choose(state wire.State) wire.Command {
	mine := slices.IndexFunc(state.Seats, func(seat wire.Seat) bool { return seat.Seat == g.seat })
	switch {
	case mine < 0:
		return wire.Command{Type: wire.Sit, Seat: g.seat}
	case len(state.You.Insurance) > 0:
		return wire.Command{Type: wire.Insure, Round: state.Round, Seat: g.seat}
	case len(state.You.Decisions) > 0:
		return wire.Command{Type: wire.Move, Decision: state.You.Decisions[0].Decision, Move: anyMove(state.You.Decisions[0].Moves)}
	case state.Phase != table.Betting || state.Seats[mine].Ready:
		return wire.Command{}
	case g.sideBets && state.Seats[mine].Bet > 0 && len(state.Seats[mine].SideBets) == 0 && state.You.Balance >= gamblerBet:
		return wire.Command{Type: wire.SideBet, Round: state.Round, Seat: g.seat, Kind: table.SideKinds()[rand.N(2)], Amount: gamblerBet}
	case state.Seats[mine].Bet > 0:
		return wire.Command{Type: wire.Deal, Round: state.Round}
	case state.You.Balance >= gamblerBet:
		return wire.Command{Type: wire.Bet, Round: state.Round, Seat: g.seat, Amount: gamblerBet}
	case state.You.CanReset:
		return wire.Command{Type: wire.Reset}
	}
	return wire.Command{}
}

// anyMove never splits, so that a seat's first two cards stay where they were dealt.
func anyMove(options table.Options) table.Move {
	switch luck := rand.N(8); {
	case luck == 0 && options.Double.Allowed:
		return table.Double
	case luck < 3 && options.Hit.Allowed || !options.Stand.Allowed:
		return table.Hit
	}
	return table.Stand
}
