package solved

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// odd is the nth of many rule sets that all need solving.
func odd(n int) table.Rules {
	rules := table.Classic()
	rules.Decks, rules.MaxHands, rules.Surrender = 1+n%8, 2+n/8%3, true
	rules.HitSoft17, rules.DoubleAfterSplit = n/24%2 == 0, n/48%2 == 0
	return rules
}

// withSlowSolver starts afresh in fake time, where each solving takes a second.
func withSlowSolver(t *testing.T, scene func(*testing.T)) {
	synctest.Test(t, func(t *testing.T) {
		recent, turn, waiting, next = nil, make(chan struct{}, 1), make(chan struct{}, maxWaiting), make(chan struct{}, 1)
		ahead = make(chan struct{}, maxAhead)
		solve = func(ctx context.Context, _ table.Rules) (*strategy.Solution, error) {
			select {
			case <-time.After(time.Second):
				return &strategy.Solution{}, nil
			case <-ctx.Done():
				return nil, ctx.Err()
			}
		}
		scene(t)
	})
}

func TestAStreamOfOddRulesDelaysATableByOneSolving(t *testing.T) {
	withSlowSolver(t, func(t *testing.T) {
		var askers sync.WaitGroup
		var refused atomic.Int32
		for n := range 50 {
			askers.Go(func() {
				if _, err := IfRoom(t.Context(), odd(n)); errors.Is(err, ErrBusy) {
					refused.Add(1)
				}
			})
		}
		synctest.Wait()
		began := time.Now()
		if _, err := For(t.Context(), table.Jackpot()); err != nil || time.Since(began) != 2*time.Second || refused.Load() != 50-maxWaiting {
			t.Errorf("the table had %v after %v, and %d were refused", err, time.Since(began), refused.Load())
		}
		askers.Wait()
	})
}

func TestTheMemoryIsBoundedAndKeepsTheNamedRules(t *testing.T) {
	withSlowSolver(t, func(t *testing.T) {
		classic, _ := For(t.Context(), table.Classic())
		for n := range 96 {
			_, _ = IfRoom(t.Context(), odd(n))
		}
		if len(recent) != kept || Known(table.Classic()) != classic || Known(odd(0)) != nil || Known(odd(95)) == nil {
			t.Errorf("%d are kept", len(recent))
		}
	})
}

func TestOnlyAFewTablesAreSolvedAheadBesideTheNamedRules(t *testing.T) {
	withSlowSolver(t, func(t *testing.T) {
		var let []func()
		for n := range 60 {
			if done, may := Ahead(odd(n)); may {
				let = append(let, done)
			}
		}
		_, named := Ahead(table.Jackpot())
		let[0]()
		if _, again := Ahead(odd(60)); len(let) != maxAhead || !named || !again {
			t.Errorf("%d were let through, then the named rules: %t, and one more: %t", len(let), named, again)
		}
	})
}

func TestNoTableIsSolvedAheadBehindALongLine(t *testing.T) {
	withSlowSolver(t, func(t *testing.T) {
		var dealt sync.WaitGroup
		for n := range 10 {
			dealt.Go(func() { _, _ = For(t.Context(), odd(n)) })
		}
		synctest.Wait()
		_, house := Ahead(odd(10))
		_, named := Ahead(table.Jackpot())
		dealt.Wait()
		if _, after := Ahead(odd(10)); house || named || !after {
			t.Errorf("house rules: %t, the named: %t, and after the line: %t", house, named, after)
		}
	})
}

func TestASolvingThatIsCancelledGivesUpItsTurn(t *testing.T) {
	withSlowSolver(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		began := time.Now()
		_, cancelled := For(ctx, odd(0))
		if _, err := For(t.Context(), odd(1)); cancelled == nil || err != nil || Known(odd(0)) != nil || time.Since(began) != time.Second+time.Millisecond {
			t.Errorf("got %v, then %v after %v", cancelled, err, time.Since(began))
		}
	})
}
