package game

import (
	"time"

	"github.com/blackjack/blackjack/table"
)

// inTurn asks one hand at a time, and gives each decision the full time. Insurance is one question to all.
type inTurn struct{}

func (inTurn) decision(g *Game, _ int) int { return g.decision }

func (inTurn) played(g *Game) {
	if g.round.Phase() != table.Insurance {
		g.decision++
	}
}

func (inTurn) runClock(g *Game, now time.Time) { g.runClock(g.turnTime(), now) }

func (inTurn) timeIsUp(g *Game, now time.Time) bool { return g.clock.expired(g.currentWait(), now) }
