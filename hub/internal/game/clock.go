package game

import (
	"cmp"
	"time"

	"github.com/blackjack/blackjack/table"
)

// wait names one thing that a table waits for. Each gets the full time.
type wait struct {
	phase           table.Phase
	round, decision int
}

// clock times one wait. The zero value is stopped.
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

// leaveAtLeast raises what is left on a running clock.
func (c *clock) leaveAtLeast(left time.Duration, now time.Time) {
	if c.running() && c.deadline.Sub(now) < left {
		c.deadline = now.Add(left)
	}
}

func (c *clock) stop() { *c = clock{} }

func (c *clock) running() bool { return !c.deadline.IsZero() }

func (c *clock) expired(w wait, now time.Time) bool { return c.wait == w && !now.Before(c.deadline) }

func (g *Game) currentWait() wait {
	return wait{phase: g.phase(), round: g.number, decision: g.decision}
}

// runClock times the current wait on the clock that everyone sees.
func (g *Game) runClock(allowed time.Duration, now time.Time) {
	if g.clock.run(g.currentWait(), allowed, now) {
		g.touch()
	}
}

func (g *Game) stopClock() {
	if g.clock.running() {
		g.clock.stop()
		g.touch()
	}
}

func (e Overslept) apply(g *Game, now time.Time) error {
	g.stopClock()
	g.lineClock.stop()
	g.seating.restartIdleClocks(now)
	return e.First.apply(g, now)
}

func (g *Game) turnTime() time.Duration {
	return cmp.Or(time.Duration(g.settings.TurnSeconds)*time.Second, g.config.TurnTime)
}

func (g *Game) betTime() time.Duration {
	return cmp.Or(time.Duration(g.settings.BetSeconds)*time.Second, g.config.BetTime)
}

// Earliest ignores zero times, which stand for never.
func Earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
