package bench

import (
	"sync"

	"github.com/tidwall/gjson"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// glance is the little that the driver needs of a state. Decoding it all would take
// half as much CPU as the server does, on the same cores, and the relay's run has no such cost.
type glance struct {
	round, ack      int
	betting, paused bool
	// next is what that seat does next.
	seat int
	next wire.Command
}

var texts = sync.Pool{New: func() any { return new([]byte) }}

func glanceAt(conn *client.Conn) (g glance) {
	text := texts.Get().(*[]byte)
	defer texts.Put(text)
	*text = conn.AppendState((*text)[:0])
	var turn, dealer, seats gjson.Result
	gjson.ParseBytes(*text).ForEach(func(key, value gjson.Result) bool {
		switch key.Str {
		case "round":
			g.round = int(value.Int())
		case "phase":
			g.betting = value.Str == string(table.Betting)
		case "paused":
			g.paused = true
		case "you":
			g.ack = number(value, "ack")
		case "turn":
			turn = value
		case "dealer":
			dealer = value
		case "seats":
			seats = value
		}
		return true
	})
	if turn.Exists() {
		g.seat = number(turn, "seat")
		hand := seats.Get(turn.Get("seat").Raw + ".hands." + turn.Get("hand").Raw)
		move := choose(table.HandView{Total: number(hand, "total"), Soft: hand.Get("soft").Bool()}, number(dealer, "total"))
		g.next = wire.Command{Type: wire.Move, Decision: number(turn, "decision"), Move: move}
		return g
	}
	g.seat, g.next = beforePlay(seats, g.betting, g.round)
	return g
}

// beforePlay has every seat bet, then every seat deal, then every seat decline insurance.
func beforePlay(seats gjson.Result, betting bool, round int) (seat int, command wire.Command) {
	first := func(wanted func(gjson.Result) bool) (found bool) {
		seats.ForEach(func(_, s gjson.Result) bool {
			seat, found = number(s, "seat"), wanted(s)
			return !found
		})
		return found
	}
	switch {
	case !betting && first(func(s gjson.Result) bool { return s.Get("insuring").Bool() }):
		return seat, wire.Command{Type: wire.Insure, Round: round, Seat: seat}
	case first(func(s gjson.Result) bool { return number(s, "bet") == 0 }):
		return seat, wire.Command{Type: wire.Bet, Round: round, Seat: seat, Amount: table.BetStep}
	}
	first(func(s gjson.Result) bool { return !s.Get("ready").Bool() })
	return seat, wire.Command{Type: wire.Deal, Round: round}
}

func number(in gjson.Result, key string) int { return int(in.Get(key).Int()) }

func choose(hand table.HandView, upTotal int) table.Move {
	if hand.Total < 12 || hand.Total < 17 && (upTotal > 6 || hand.Soft) {
		return table.Hit
	}
	return table.Stand
}
