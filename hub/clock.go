package hub

import (
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// wait names one thing that a table waits for. Each gets the full time.
type wait struct {
	phase           table.Phase
	round, decision int
}

// clock times the current wait. The zero value is stopped.
type clock struct {
	wait     wait
	allowed  time.Duration
	deadline time.Time
}

// run starts the clock unless it is already timing that wait, and reports whether it started.
func (c *clock) run(w wait, allowed time.Duration, now time.Time) bool {
	if c.wait == w {
		return false
	}
	*c = clock{wait: w, allowed: allowed, deadline: now.Add(allowed)}
	return true
}

// stop reports whether the clock was running.
func (c *clock) stop() bool {
	running := !c.deadline.IsZero()
	*c = clock{}
	return running
}

func (c *clock) expired(w wait, now time.Time) bool { return c.wait == w && !now.Before(c.deadline) }

func (c *clock) read(now time.Time, into *wire.Shared) {
	into.ClockMS, into.TimeLeftMS = int(c.allowed.Milliseconds()), 0
	if !c.deadline.IsZero() {
		into.TimeLeftMS = max(1, int(c.deadline.Sub(now).Milliseconds()))
	}
}
