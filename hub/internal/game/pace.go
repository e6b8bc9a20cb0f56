package game

import "time"

// pace says how the seats that a round awaits are asked, and for how long.
type pace interface {
	// dealt sets aside the decision numbers that a new round needs.
	dealt(g *Game)
	// decision numbers the question that an acting seat has to answer.
	decision(g *Game, seat int) int
	// played hears of each play once it is made.
	played(g *Game, now time.Time)
	// dealTime is how long a bot leaves people to watch the deal, before it thinks about the round's first move.
	dealTime(g *Game, seat int) time.Duration
}

func (g *Game) decisionAt(seat int) int { return g.pace.decision(g, seat) }
