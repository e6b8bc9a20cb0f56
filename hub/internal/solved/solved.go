// Package solved remembers the solutions of rule sets. Solving is a pure
// function, so one memory serves the whole process.
package solved

import (
	"context"
	"slices"
	"sync"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// kept bounds the memory. A table holds on to its own solution, so only a rule
// set that nobody has asked about for a while is solved again.
const kept = 64

type entry struct {
	key      table.Rules
	solution *strategy.Solution
}

var (
	// turn lets one rule set be solved at a time, which leaves the other cores to the tables.
	turn = make(chan struct{}, 1)

	mu     sync.Mutex
	recent []entry // the latest used last
)

// Known returns the solution if it is at hand, and otherwise nil.
func Known(rules table.Rules) *strategy.Solution {
	key := strategy.Key(rules)
	mu.Lock()
	defer mu.Unlock()
	i := slices.IndexFunc(recent, func(e entry) bool { return e.key == key })
	if i < 0 {
		return nil
	}
	found := recent[i]
	recent = append(slices.Delete(recent, i, i+1), found)
	return found.solution
}

// For returns the solution, and solves it first if need be. It fails only if ctx ends before its turn.
func For(ctx context.Context, rules table.Rules) (*strategy.Solution, error) {
	if solution := Known(rules); solution != nil {
		return solution, nil
	}
	select {
	case turn <- struct{}{}:
		defer func() { <-turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if solution := Known(rules); solution != nil {
		return solution, nil
	}
	key := strategy.Key(rules)
	solution := strategy.Solve(key)
	mu.Lock()
	defer mu.Unlock()
	if len(recent) == kept {
		recent = slices.Delete(recent, 0, 1)
	}
	recent = append(recent, entry{key, solution})
	return solution, nil
}
