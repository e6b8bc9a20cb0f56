package hub

import (
	"context"
	"sync"
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/hub/internal/solved"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// solvingTime is the most that is allowed from a table's first player, if its solving could begin ahead. That takes under a second
// unless the machine is overloaded. Only a program finishes a round so soon, and the first release gave it the verdict with the result.
const solvingTime = 10 * time.Second

// solver fetches the solution of a table's rules off the table's goroutine.
type solver struct {
	rules   table.Rules
	done    chan solving // nil unless one is being fetched
	cancel  context.CancelFunc
	running sync.WaitGroup
	// ahead is set if that is one of the few solved ahead, and asked once the game has wanted it.
	ahead, asked bool
}

type solving struct {
	solution *strategy.Solution
	fault    error
}

// see does what the game needs, and returns what it must be told, if anything.
func (s *solver) see(need game.Need, now time.Time) game.Event {
	if need == game.NotNeeded {
		return nil
	}
	if solution := solved.Known(s.rules); solution != nil {
		return game.Solved{Solution: solution}
	}
	s.begin(need)
	first := !s.asked
	if s.asked = true; first && s.ahead {
		return game.Solving{Due: now.Add(solvingTime)}
	}
	return nil
}

// begin sees to it that a solution comes through done, unless it can wait and there is no room.
func (s *solver) begin(need game.Need) {
	if s.done != nil {
		return
	}
	leave, ahead := solved.Ahead(s.rules)
	if !ahead && need != game.Now {
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan solving, 1)
	s.done, s.cancel, s.ahead = done, cancel, ahead
	s.running.Go(func() {
		defer leave()
		var result solving
		result.fault = catchPanic(func() (err error) {
			result.solution, err = solved.For(ctx, s.rules)
			return err
		})
		done <- result
	})
}

// take raises a fault on the table's goroutine, which can recover.
func (s *solver) take(result solving) *strategy.Solution {
	s.cancel()
	if s.done = nil; result.fault != nil {
		panic(result.fault)
	}
	return result.solution
}

// stop does not wait for it to give up.
func (s *solver) stop() {
	if s.done != nil {
		s.cancel()
	}
}
