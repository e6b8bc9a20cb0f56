package game

import (
	"time"

	"github.com/blackjack/blackjack/table"
)

// inTurn asks one hand at a time, and gives each decision the full time. Insurance is one question to all.
type inTurn struct{}

func (inTurn) dealt(g *Game) { g.decision++ }

func (inTurn) decision(g *Game, _ int) int { return g.decision }

func (inTurn) played(g *Game, _ time.Time) {
	if g.round.Phase() != table.Insurance {
		g.decision++
	}
}

func (inTurn) dealTime(g *Game, _ int) time.Duration {
	return dealDelay * time.Duration(len(g.round.deal.Bets))
}
