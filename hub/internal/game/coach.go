package game

import (
	"time"

	"github.com/blackjack/blackjack/table/strategy"
)

func (e Solved) apply(g *Game, _ time.Time) error {
	g.solution = e.Solution
	return nil
}

// awaitsSolution holds back a round that is over until it can be judged, since the verdicts are saved with its settlement.
func (g *Game) awaitsSolution() bool { return g.solution == nil && g.round != nil && g.round.Over() }

// recallVerdicts judges a round that a restart brought back.
func (g *Game) recallVerdicts() {
	if g.last != nil && g.last.verdicts == nil && g.solution != nil {
		g.judgeLastRound()
		g.touch()
	}
}

func (g *Game) judgeLastRound() {
	g.last.verdicts = map[string]*strategy.Verdict{}
	if g.format.terms().uncoached {
		return
	}
	for playerID := range g.last.parts {
		decisions, err := g.solution.Review(g.last.record, g.config.Shuffle, playerID)
		if err != nil {
			panic(err) // The round was played from this record.
		}
		g.last.verdicts[playerID] = new(strategy.Sum(decisions))
	}
}
