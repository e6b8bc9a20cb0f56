package hub

import (
	"context"
	"sync"

	"github.com/blackjack/blackjack/hub/internal/game"
)

// errand is slow work for a game, done off the table's goroutine.
type errand struct {
	done    chan answer // nil unless one is under way
	cancel  context.CancelFunc
	running sync.WaitGroup
}

type answer struct {
	event game.Event
	fault error
}

// begin gives up any work that is under way.
func (e *errand) begin(work func(context.Context) (game.Event, error)) {
	e.stop()
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan answer, 1)
	e.done, e.cancel = done, cancel
	e.running.Go(func() {
		var result answer
		result.fault = catchPanic(func() (err error) {
			result.event, err = work(ctx)
			return err
		})
		done <- result
	})
}

// take raises a fault on the table's goroutine, which can recover.
func (e *errand) take(result answer) game.Event {
	e.cancel()
	if e.done = nil; result.fault != nil {
		panic(result.fault)
	}
	return result.event
}

// stop does not wait for it to give up.
func (e *errand) stop() {
	if e.done != nil {
		e.cancel()
	}
}
