package solved

import (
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
		solve = func(table.Rules) *strategy.Solution {
			time.Sleep(time.Second)
			return &strategy.Solution{}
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
