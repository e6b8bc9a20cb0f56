package hub

import (
	"time"

	"github.com/blackjack/blackjack/hub/internal/choices"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// viewRoom is written over by each view, so that showing a bet or a move allocates nothing. While Go collects
// garbage, every goroutine that allocates at all must first help, and with thousands of tables that swamps the cores.
type viewRoom struct {
	seats   [table.Seats]wire.Seat
	hands   [table.Seats][1]table.HandView
	turn    wire.Turn
	choices choices.Room
}

// shared is the one place that decides what everyone sees. The clock adds its reading.
func (g *game) shared(now time.Time) wire.Shared {
	shared := wire.Shared{
		Type: wire.TypeState, Version: g.config.Version,
		Round: g.table.Round, Phase: g.phase(), Commit: g.table.Secret.Commit(), Pot: g.pot(),
		Dealer: table.DealerView{Cards: []table.Card{}}, Seats: g.room.seats[:0],
		TableName: g.table.Name, Result: g.result, Locked: g.table.Locked, Heat: g.heat,
	}
	if turn, ok := g.turn(); ok {
		g.room.turn, shared.Turn = turn, &g.room.turn
	}
	if g.table.Paused {
		shared.Paused, shared.PausedByHost = hostPauseMessage, true
	}
	if g.round != nil {
		// A restored round may be over but unsettled, so only the result turns the hole card.
		up := g.round.Dealer().Cards[:1]
		shared.Dealer = table.DealerView{Cards: up, Total: table.CountOf(up).Total()}
	}
	g.seating.relabel()
	for number, seat := range g.seating.taken() {
		m := seat.owner
		view := wire.Seat{
			Seat: number, Player: m.player.ID(), Name: m.label, Bet: seat.bet,
			Bot: m.bot, Winnings: winningsOf(g.table.Night, m.player.ID(), now),
			SeatView: table.SeatView{Hands: []table.HandView{}},
			Ready:    m.ready, Away: !m.present(), SittingOut: m.sittingOut(), Aside: m.aside(), Leaving: seat.leaving,
		}
		if g.round != nil && seat.bet > 0 {
			view.SeatView, _ = g.round.SeatInto(g.room.hands[number][:], number)
			view.Staked = view.OnHands()
		} else if g.heat != nil {
			view.Bet = 0 // Betting last is then no advantage.
		}
		shared.Seats = append(shared.Seats, view)
	}
	return shared
}

func (g *game) you(m *member) wire.You {
	if m == nil {
		return wire.You{}
	}
	you := identityOf(m.player, m.name, g.table.Code)
	if g.heat != nil {
		you.Balance, you.CanReset, you.Held = m.purse.free(), false, nil
		if seat, seated := g.seating.firstOf(m); seated && g.round == nil {
			you.Bet, you.TimedOut = g.seating.seats[seat].bet, m.ranOut
		}
	}
	you.Waiting, you.GivenAway = g.seating.inLine(m), m.givenAway
	if g.round == nil {
		you.Part = g.parts[you.Player]
		if verdict, played := g.coach.verdicts[you.Player]; played {
			you.Verdict, you.TimedOut = verdict, m.ranOut
		}
		return you
	}
	you.TimedOut = m.timedOut
	for number, seat := range g.seating.taken() {
		if seat.owner == m && !seat.leaving && !m.timedOut {
			g.room.choices.AddSeat(&you, g.round, number, you.Balance)
		}
	}
	return you
}

func (g *game) pot() int {
	switch {
	case !g.table.Rules.Jackpot:
		return 0
	case g.round != nil:
		return g.round.Pot()
	}
	return g.table.Pot
}

func (g *game) summary() wire.Table {
	people := len(g.seating.people())
	return wire.Table{
		Code: g.table.Code, Name: g.table.Name, Rules: g.table.RuleSet, RuleValues: g.table.Rules, House: g.house,
		Listed:    g.table.Listed,
		FreeSeats: g.seating.free(), People: people, Bots: len(g.seating.seated()) - people, Waiting: len(g.seating.line), Pot: g.pot(),
		Paused: g.table.Paused, Locked: g.table.Locked, Tournament: g.heat != nil,
	}
}
