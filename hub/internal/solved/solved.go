// Package solved remembers the solutions of rule sets. Solving is a pure
// function, so one memory serves the whole process. It also
// keeps all such work to a few goroutines.
package solved

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// kept bounds the memory. A table holds on to its own solution, so only a rule
// set that nobody has asked about for a while is solved again.
const kept = 64

// maxWaiting bounds those who ask from outside a table.
const maxWaiting = 8

// maxAhead bounds the tables whose rules are being solved before they have dealt.
const maxAhead = 2

// ErrBusy is the error for a question that would wait behind too many others.
var ErrBusy = errors.New("too many rule sets are waiting to be solved")

type entry struct {
	key      table.Rules
	solution *strategy.Solution
}

var (
	// turn lets one rule set be solved at a time, which leaves the other cores to the tables.
	turn  = make(chan struct{}, 1)
	solve = strategy.SolveContext

	// Questions from outside wait here, and only one of them at a time competes with the tables for the turn.
	waiting, next = make(chan struct{}, maxWaiting), make(chan struct{}, 1)
	ahead         = make(chan struct{}, maxAhead)

	// inLine counts the callers of For who wait for house rules.
	inLine atomic.Int32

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

// For returns the solution, and solves it first if need be. It fails only if ctx ends first.
func For(ctx context.Context, rules table.Rules) (*strategy.Solution, error) {
	if solution := Known(rules); solution != nil {
		return solution, nil
	}
	key := strategy.Key(rules)
	if !named(key) {
		inLine.Add(1)
		defer inLine.Add(-1)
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
	solution, err := solve(ctx, key)
	if err != nil {
		return nil, err
	}
	mu.Lock()
	defer mu.Unlock()
	if len(recent) == kept {
		oldest := slices.IndexFunc(recent, func(e entry) bool { return !named(e.key) })
		recent = slices.Delete(recent, oldest, oldest+1)
	}
	recent = append(recent, entry{key, solution})
	return solution, nil
}

// Ahead says whether a table that has not dealt yet may call [For], after which it must call done.
// Tables cost nothing to make and to greet, so the rest wait until they have a round to judge.
// One that may has only a few solvings before its own.
func Ahead(rules table.Rules) (done func(), may bool) {
	if inLine.Load() > maxAhead+1 { // The one is a question from outside.
		return func() {}, false
	}
	if named(strategy.Key(rules)) {
		return func() {}, true
	}
	select {
	case ahead <- struct{}{}:
		return func() { <-ahead }, true
	default:
		return func() {}, false
	}
}

// IfRoom is [For] for anyone but a table. A stream of odd rule sets delays a table by one solving at most.
func IfRoom(ctx context.Context, rules table.Rules) (solution *strategy.Solution, err error) {
	if solution := Known(rules); solution != nil {
		return solution, nil
	}
	err = fromOutside(ctx, func() error {
		solution, err = For(ctx, rules)
		return err
	})
	return solution, err
}

func fromOutside(ctx context.Context, ask func() error) error {
	select {
	case waiting <- struct{}{}:
		defer func() { <-waiting }()
	default:
		return ErrBusy
	}
	select {
	case next <- struct{}{}:
		defer func() { <-next }()
		return ask()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// named marks the solutions that are never forgotten.
func named(key table.Rules) bool {
	return slices.ContainsFunc(table.RuleSets(), func(name string) bool {
		rules, _ := table.Named(name)
		return strategy.Key(rules) == key
	})
}
