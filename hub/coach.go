package hub

import (
	"context"

	"github.com/blackjack/blackjack/hub/internal/solved"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// coach judges settled rounds by the solution of the table's rules, which it
// fetches off the table's goroutine.
type coach struct {
	solution *strategy.Solution
	arriving chan *strategy.Solution // nil unless one is being fetched
	cancel   context.CancelFunc
	fault    error // why none came
	// verdicts holds the last round's, by player ID.
	verdicts map[string]*strategy.Verdict
}

// prepare sees to it that the solution is here or on its way.
func (c *coach) prepare(rules table.Rules) {
	if c.solution != nil || c.arriving != nil {
		return
	}
	if c.solution = solved.Known(rules); c.solution != nil {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	arriving := make(chan *strategy.Solution, 1)
	c.arriving, c.cancel = arriving, cancel
	go func() {
		defer cancel()
		// Without a solution the table would wait for ever, so take raises the fault where it can be mended.
		var solution *strategy.Solution
		c.fault = guarded(func() (err error) {
			solution, err = solved.For(ctx, rules)
			return err
		})
		arriving <- solution
	}()
}

func (c *coach) take(solution *strategy.Solution) {
	if c.solution, c.arriving = solution, nil; c.fault != nil {
		panic(c.fault)
	}
}

func (c *coach) stop() {
	if c.arriving != nil {
		c.cancel()
		<-c.arriving
	}
}

func (c *coach) judge(record table.Record, shuffle table.Shuffler) {
	c.verdicts = map[string]*strategy.Verdict{}
	for _, bet := range record.Bets {
		if _, judged := c.verdicts[bet.Player]; !judged && !bet.Bot {
			decisions, err := c.solution.Review(record, shuffle, bet.Player)
			if err != nil {
				panic(err) // The round was just played from this record.
			}
			c.verdicts[bet.Player] = new(strategy.Sum(decisions))
		}
	}
}
