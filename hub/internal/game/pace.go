package game

import "time"

// pace says how the seats that a round awaits are asked, and for how long.
type pace interface {
	// decision numbers the question that an acting seat has to answer.
	decision(g *Game, seat int) int
	// played hears of each play once it is made.
	played(g *Game)
	// runClock times the seats that are awaited.
	runClock(g *Game, now time.Time)
	// timeIsUp reports whether all of them must take their defaults.
	timeIsUp(g *Game, now time.Time) bool
}
