package game

import (
	"time"

	"github.com/blackjack/blackjack/table"
)

// decisionsPerSeat is more than four hands can ask. All seats' together must stay under what the store skips after a crash.
const decisionsPerSeat = 100

// atOnce asks every seat at the same time, on one clock.
//
// Each position has a block of decision numbers to itself. So no move changes another
// seat's number, and the turn's number still only rises, as a client that knows only turns may expect.
type atOnce struct{}

func (atOnce) dealt(g *Game) { g.decision += table.Seats * decisionsPerSeat }

func (atOnce) decision(g *Game, seat int) int {
	number := g.decision - (table.Seats-g.round.position(seat))*decisionsPerSeat + 1
	for _, play := range g.round.Plays() {
		if play.Seat == seat {
			number++
		}
	}
	return number
}

func (atOnce) played(g *Game, now time.Time) {
	if g.round.Phase() != table.Insurance {
		g.clock.leaveAtLeast(g.turnTime()/2, now)
	}
}

// dealTime rises round the table, or all the bots would move as one.
func (atOnce) dealTime(g *Game, seat int) time.Duration {
	return dealDelay * time.Duration(g.round.position(seat))
}
