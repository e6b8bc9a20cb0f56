package game

import (
	"maps"
	"slices"
	"time"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// maxUnjudged is as many rounds as a history holds.
const maxUnjudged = 200

// coach is the solution of the rules, for verdicts and bots, or else what is left to do once it comes.
type coach struct {
	solution *strategy.Solution
	// due is set while the solution is about to come.
	due      time.Time
	unjudged []*outcome
}

func (e Solving) apply(g *Game, _ time.Time) error {
	g.coach.due = e.Due
	return nil
}

func (e Solved) apply(g *Game, _ time.Time) error {
	g.coach.solution, g.coach.due = e.Solution, time.Time{}
	return nil
}

func (c *coach) giveUpBy(now time.Time) {
	if !now.Before(c.due) {
		c.due = time.Time{}
	}
}

func (g *Game) need() Need {
	switch {
	case g.coach.solution != nil:
		return NotNeeded
	case g.round != nil || len(g.coach.unjudged) > 0:
		return Now
	case g.visited:
		return Ahead
	}
	return NotNeeded
}

func (g *Game) awaitsSolution() bool {
	return !g.coach.due.IsZero() && g.round != nil && g.round.Over() && !g.format.terms().uncoached
}

// judgeOrKeep is for the round that has just ended.
func (g *Game) judgeOrKeep() {
	if g.coach.solution != nil || g.format.terms().uncoached {
		g.judge(g.last)
	} else if len(g.coach.unjudged) < maxUnjudged {
		g.coach.unjudged = append(g.coach.unjudged, g.last)
	}
}

// judgeLate sees to the rounds that ended before the solution came, and to a last one that a restart brought back.
func (g *Game) judgeLate() {
	if g.coach.solution == nil {
		return
	}
	if g.last != nil && g.last.verdicts == nil {
		g.judge(g.last)
		g.touch()
	}
	for _, o := range g.coach.unjudged {
		g.judge(o)
		review := Review{Round: o.result.Round}
		for _, playerID := range slices.Sorted(maps.Keys(o.parts)) {
			review.Postings = append(review.Postings, g.review(o.record, playerID, o.verdicts[playerID]))
		}
		g.effects.Reviews = append(g.effects.Reviews, review)
	}
	g.coach.unjudged = nil
}

func (g *Game) judge(o *outcome) {
	o.verdicts = map[string]*strategy.Verdict{}
	if g.format.terms().uncoached {
		return
	}
	for playerID := range o.parts {
		decisions, err := g.coach.solution.Review(o.record, g.config.Shuffle, playerID)
		if err != nil {
			panic(err) // The round was played from this record.
		}
		o.verdicts[playerID] = new(strategy.Sum(decisions))
	}
}

// review is the coach's part of a posting, which is nothing without a verdict.
func (g *Game) review(record table.Record, playerID string, verdict *strategy.Verdict) Posting {
	posting := Posting{Player: playerID}
	if verdict == nil {
		return posting
	}
	posting.Verdict = *verdict
	for _, bet := range record.Bets {
		if bet.Player == playerID {
			posting.EdgeCost += g.coach.solution.EdgeCost(bet)
		}
	}
	return posting
}
