package bench

import (
	"context"
	"slices"
	"strconv"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// glance is the little that the driver needs of a full table's state. Decoding it all would take
// half as much CPU as the server does, on the same cores, and the relay's run has no such cost.
type glance struct {
	round, ack               int
	phase                    table.Phase
	paused                   bool
	turn, dealer, seats, you gjson.Result
	traffic                  client.Traffic // of the socket, just after
}

var texts = sync.Pool{New: func() any { return new([]byte) }}

func glanceAt(ctx context.Context, conn *client.Conn) glance {
	text := texts.Get().(*[]byte)
	defer texts.Put(text)
	*text = conn.AppendState((*text)[:0])
	g := parseGlance(*text)
	g.traffic = trafficOf(ctx, conn)
	return g
}

func parseGlance(state []byte) (g glance) {
	for key, value := range gjson.ParseBytes(state).ForEach {
		switch key.Str {
		case "round":
			g.round = int(value.Int())
		case "phase":
			g.phase = table.Phase(value.Str)
		case "paused":
			g.paused = true
		case "you":
			g.you, g.ack = value, number(value, "ack")
		case "turn":
			g.turn = value
		case "dealer":
			g.dealer = value
		case "seats":
			g.seats = value
		}
	}
	return g
}

func number(in gjson.Result, key string) int { return int(in.Get(key).Int()) }

func (g glance) betting() bool { return g.phase == table.Betting }

func (g glance) seat(seat int) gjson.Result { return g.seats.Get(strconv.Itoa(seat)) }

// awaits reports whether the round cannot go on without that seat.
func (g glance) awaits(seat int) bool {
	shown := g.seat(seat)
	if g.betting() {
		return !shown.Get("ready").Bool()
	}
	return shown.Get("insuring").Bool() || shown.Get("deciding").Bool()
}

var phases = []table.Phase{table.Betting, table.Insurance, table.Playing}

// progress rises with each tap of that seat's guest, who never splits.
func (g glance) progress(seat int) []int {
	answered := 1
	if g.awaits(seat) {
		answered = 0
	}
	return []int{g.round, slices.Index(phases, g.phase), number(g.seat(seat), "hands.0.cards.#"), answered}
}

// hasCaughtUp reports whether g shows all that the other does of that seat's play.
func (g glance) hasCaughtUp(other glance, seat int) bool {
	return slices.Compare(g.progress(seat), other.progress(seat)) >= 0
}

// nextInTurn has every seat bet, then every seat deal, then every seat decline insurance, and then each play.
func (g glance) nextInTurn() (seat int, command wire.Command) {
	first := func(wanted func(gjson.Result) bool) (found bool) {
		g.seats.ForEach(func(_, s gjson.Result) bool {
			seat, found = number(s, "seat"), wanted(s)
			return !found
		})
		return found
	}
	switch {
	case g.turn.Exists():
		return number(g.turn, "seat"), g.move(g.turn)
	case !g.betting() && first(func(s gjson.Result) bool { return s.Get("insuring").Bool() }):
		return seat, g.decline(seat)
	case first(func(s gjson.Result) bool { return number(s, "bet") == 0 }):
		return seat, g.bet(seat)
	}
	first(func(s gjson.Result) bool { return !s.Get("ready").Bool() })
	return seat, g.deal()
}

func (g glance) bet(seat int) wire.Command {
	return wire.Command{Type: wire.Bet, Round: g.round, Seat: seat, Amount: table.BetStep}
}

func (g glance) deal() wire.Command { return wire.Command{Type: wire.Deal, Round: g.round} }

func (g glance) decline(seat int) wire.Command {
	return wire.Command{Type: wire.Insure, Round: g.round, Seat: seat}
}

// move answers a turn or one of a player's decisions.
func (g glance) move(asked gjson.Result) wire.Command {
	hand := g.seat(number(asked, "seat")).Get("hands." + asked.Get("hand").Raw)
	move := choose(table.HandView{Total: number(hand, "total"), Soft: hand.Get("soft").Bool()}, number(g.dealer, "total"))
	return wire.Command{Type: wire.Move, Decision: number(asked, "decision"), Move: move}
}

func choose(hand table.HandView, upTotal int) table.Move {
	if hand.Total < 12 || hand.Total < 17 && (upTotal > 6 || hand.Soft) {
		return table.Hit
	}
	return table.Stand
}
