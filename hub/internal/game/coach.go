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

// coach is the solution of the rules, for verdicts and bots, and the rounds that have yet to be judged.
type coach struct {
	solution *strategy.Solution
	// due is set while the solution is about to come.
	due      time.Time
	unjudged []*outcome
	// asked is set from a [Case] until it is judged.
	asked bool
}

// Case is a settled round to judge. It shares nothing that the game changes.
type Case struct {
	round    int
	record   table.Record
	solution *strategy.Solution
	shuffle  table.Shuffler
}

// Judge is slow for a shoe that lasts, so the game then leaves it to its caller.
func (c Case) Judge() Judged {
	verdicts := map[string]*strategy.Verdict{}
	for _, bet := range c.record.Bets {
		if byPerson(bet) && verdicts[bet.Player] == nil {
			decisions, err := c.solution.Review(c.record, c.shuffle, bet.Player)
			if err != nil {
				panic(err) // The round was played from this record.
			}
			verdicts[bet.Player] = new(strategy.Sum(decisions))
		}
	}
	return Judged{Round: c.round, Verdicts: verdicts}
}

func (e Solving) apply(g *Game, _ time.Time) error {
	g.coach.due = e.Due
	return nil
}

func (e Solved) apply(g *Game, _ time.Time) error {
	g.coach.solution, g.coach.due = e.Solution, time.Time{}
	return nil
}

func (e Judged) apply(g *Game, _ time.Time) error {
	g.coach.asked = false
	for _, o := range g.coach.unjudged {
		if o.result.Round == e.Round {
			o.verdicts = e.Verdicts
		}
	}
	if g.last != nil && g.last.result.Round == e.Round {
		g.last.verdicts = e.Verdicts
		g.touch()
	}
	return nil
}

// giveUpBy stops waiting for a solution that is overdue.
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
	return !g.coach.due.IsZero() && g.round != nil && g.round.Over() && !g.format.terms().uncoached && !g.round.deal.ShoeLasts()
}

// judgeOrKeep judges the round that has just ended, or else keeps it for judgeLate.
func (g *Game) judgeOrKeep() {
	if !g.judgeNow(g.last) && len(g.coach.unjudged) < maxUnjudged {
		g.coach.unjudged = append(g.coach.unjudged, g.last)
	}
}

// judgeLate sees to the rounds that were settled without verdicts, oldest first, and to a last one that a restart brought back.
func (g *Game) judgeLate() {
	if g.coach.solution == nil {
		return
	}
	if g.last != nil && g.last.verdicts == nil && g.judgeNow(g.last) {
		g.touch()
	}
	for ; len(g.coach.unjudged) > 0 && g.judgeNow(g.coach.unjudged[0]); g.coach.unjudged = g.coach.unjudged[1:] {
		o := g.coach.unjudged[0]
		review := Review{Round: o.result.Round}
		for _, playerID := range slices.Sorted(maps.Keys(o.parts)) {
			review.Postings = append(review.Postings, g.coachsPosting(o.record, playerID, o.verdicts[playerID]))
		}
		g.effects.Reviews = append(g.effects.Reviews, review)
	}
	next := g.last
	if len(g.coach.unjudged) > 0 {
		next = g.coach.unjudged[0]
	}
	if next != nil && next.verdicts == nil && !g.coach.asked {
		g.coach.asked, g.effects.Judge = true, new(g.caseOf(next))
	}
}

// judgeNow gives a round its verdicts if that takes no time, and reports whether it has them.
func (g *Game) judgeNow(o *outcome) bool {
	switch {
	case o.verdicts != nil:
	case g.format.terms().uncoached:
		o.verdicts = map[string]*strategy.Verdict{}
	case g.coach.solution != nil && !o.record.ShoeLasts():
		o.verdicts = g.caseOf(o).Judge().Verdicts
	}
	return o.verdicts != nil
}

func (g *Game) caseOf(o *outcome) Case {
	return Case{round: o.result.Round, record: o.record, solution: g.coach.solution, shuffle: g.config.Shuffle}
}

// coachsPosting is the coach's part of a posting, which is nothing without a verdict.
func (g *Game) coachsPosting(record table.Record, playerID string, verdict *strategy.Verdict) Posting {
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
