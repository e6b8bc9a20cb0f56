package hub

import (
	"context"

	"github.com/blackjack/blackjack/hub/internal/solved"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// solver fetches the solution of a table's rules off the table's goroutine.
type solver struct {
	rules  table.Rules
	done   chan solving // nil unless one is being fetched
	cancel context.CancelFunc
}

type solving struct {
	solution *strategy.Solution
	fault    error
}

// fetch returns the solution if it is at hand. Otherwise it sees to it that one comes through done.
func (s *solver) fetch() *strategy.Solution {
	if solution := solved.Known(s.rules); solution != nil || s.done != nil {
		return solution
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan solving, 1)
	s.done, s.cancel = done, cancel
	go func() {
		var result solving
		result.fault = catchPanic(func() (err error) {
			result.solution, err = solved.For(ctx, s.rules)
			return err
		})
		done <- result
	}()
	return nil
}

// take raises a fault on the table's goroutine, which can recover. Without a solution the table would wait for ever.
func (s *solver) take(result solving) *strategy.Solution {
	s.cancel()
	if s.done = nil; result.fault != nil {
		panic(result.fault)
	}
	return result.solution
}

func (s *solver) stop() {
	if s.done != nil {
		s.cancel()
		<-s.done
	}
}
