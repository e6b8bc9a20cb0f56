package hub

import (
	"context"
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/hub/internal/solved"
	"github.com/blackjack/blackjack/table"
)

// solvingTime is the most that is allowed from a table's first player, if its solving could begin ahead. That takes under a second
// unless the machine is overloaded. Only a program finishes a round so soon, and the first release gave it the verdict with the result.
const solvingTime = 10 * time.Second

// solver fetches the solution of a table's rules.
type solver struct {
	errand
	rules table.Rules
	// ahead is set if it is one of the few solved ahead, and asked once the game has wanted it.
	ahead, asked bool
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
	s.ahead = ahead
	s.errand.begin(func(ctx context.Context) (game.Event, error) {
		defer leave()
		solution, err := solved.For(ctx, s.rules)
		return game.Solved{Solution: solution}, err
	})
}
