package httpapi

import (
	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

func (f *fixture) join(c *client.Client, name string) *client.Conn {
	f.t.Helper()
	conn, err := c.Join(f.ctx, f.code, name)
	f.check(err)
	f.t.Cleanup(conn.Close)
	return conn
}

// moveTo makes a table, and has everyone join that one from now on.
func (f *fixture) moveTo(maker *client.Client, wanted wire.NewTable) {
	f.t.Helper()
	made, err := maker.CreateTable(f.ctx, wanted)
	f.check(err)
	f.code = made.Code
}

func (f *fixture) do(conn *client.Conn, commands ...wire.Command) (state wire.State) {
	f.t.Helper()
	for _, command := range commands {
		var err error
		if state, err = conn.Do(f.ctx, command); err != nil {
			f.t.Fatalf("%s: %v", command.Type, err)
		}
	}
	return state
}

func (f *fixture) isRefused(conn *client.Conn, command wire.Command, want wire.Code) {
	f.t.Helper()
	if _, err := conn.Do(f.ctx, command); err == nil || wire.AsError(err).Code != want {
		f.t.Fatalf("%s gave %v, want %s", command.Type, err, want)
	}
}

func (f *fixture) wait(conn *client.Conn, until func(wire.State) bool) wire.State {
	f.t.Helper()
	state, err := conn.Wait(f.ctx, until)
	f.check(err)
	return state
}

func (f *fixture) play(conn *client.Conn, move table.Move) wire.State {
	f.t.Helper()
	state := f.wait(conn, func(s wire.State) bool { return s.You.Moves != nil })
	return f.do(conn, wire.Command{Type: wire.Move, Decision: state.Turn.Decision, Move: move})
}

// standsOnEleven plays a round that wins 100 by luck and would have won 200 by doubling.
func (f *fixture) standsOnEleven(c *client.Client) *wire.Result {
	conn := f.join(c, "Ada")
	f.shoe.Stack("6H 6C 5D TC 9S KD")
	f.do(conn, sit(2), bet(1, 2, 100), deal(1))
	return f.play(conn, table.Stand).Result
}

func seatsOf(state wire.State) (seats []int) {
	for _, seat := range state.Seats {
		if seat.Player == state.You.Player {
			seats = append(seats, seat.Seat)
		}
	}
	return seats
}

func sit(seat int) wire.Command { return wire.Command{Type: wire.Sit, Seat: seat} }

func bet(round, seat, amount int) wire.Command {
	return wire.Command{Type: wire.Bet, Round: round, Seat: seat, Amount: amount}
}

func deal(round int) wire.Command { return wire.Command{Type: wire.Deal, Round: round} }
