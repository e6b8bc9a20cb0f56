package game

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// openTable is the ordinary format: people come and go, and any of them starts a round.
type openTable struct{}

func (openTable) terms() terms                                 { return terms{} }
func (openTable) start(*Game) error                            { return nil }
func (openTable) allow(*Game, *member, wire.CommandType) error { return nil }
func (openTable) settled(table.Record, table.Stakes)           {}
func (openTable) show(*Game, *View)                            {}
func (openTable) save(*Checkpoint)                             {}

func (openTable) manageSeats(g *Game, now time.Time) {
	g.returnAbandonedBets(now)
	if !g.settings.Paused {
		g.evictTheIdle(now)
	}
	g.seatTheLine()
	g.sitOutTheIdle(now)
	if !g.settings.Paused {
		g.wakeBy(Earliest(g.lineClock.deadline, g.seating.nextExpiry()))
	}
}

func (openTable) closeBets(g *Game, now time.Time) []table.Bet {
	return betsOnceReady(g, g.seating.people(), now)
}

// betsOnceReady waits for those of the people who are there, on a clock that the first to be ready starts.
func betsOnceReady(g *Game, people []*member, now time.Time) []table.Bet {
	g.tendBots()
	if !slices.ContainsFunc(people, (*member).isReady) {
		g.stopClock()
		return nil
	}
	if slices.ContainsFunc(people, (*member).holdsUpTheDeal) && !g.clock.expired(g.currentWait(), now) {
		g.runClock(g.betTime(), now)
		return nil
	}
	return takeBets(g, people, now)
}

// takeBets ends the wait for those people.
func takeBets(g *Game, people []*member, now time.Time) (bets []table.Bet) {
	for _, m := range people {
		if m.holdsUpTheDeal() && !g.seating.hasBet(m) {
			m.missRound(now)
		}
	}
	for number, seat := range g.seating.taken() {
		if !seat.owner.present() && !seat.owner.ready {
			g.returnBet(seat) // Nothing is bet for someone absent who never said so.
		}
		if seat.bet > 0 {
			bets = append(bets, seat.asBet(number))
		}
	}
	return bets
}

func (openTable) close(g *Game) {
	g.settings.Locked = true
	for len(g.seating.line) > 0 {
		g.leaveLine(g.seating.line[0])
	}
	for _, seat := range g.seating.taken() {
		g.giveUp(seat)
	}
}
