package hub

import (
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

func (g *game) insure(m *member, c wire.Command) error {
	if _, err := g.seating.own(m, c.Seat); err != nil {
		return err
	}
	if err := g.checkRound(c.Round); err != nil {
		return err
	}
	if g.round == nil {
		return wire.Errorf(table.NoInsurance, "Insurance is not on offer now.")
	}
	play := table.Play{Seat: c.Seat, Move: table.Insure, Amount: c.Amount}
	if c.Amount == 0 {
		play.Move = table.Decline
	}
	return g.play(play)
}

func (g *game) move(m *member, c wire.Command) error {
	turn, playing := g.turn()
	switch {
	case !playing:
		return wire.Errorf(table.NotYourTurn, "There is no hand to play now.")
	case c.Decision != turn.Decision:
		return wire.Errorf(wire.StaleDecision, "That move came too late: the table has moved on.")
	case g.seating.seats[turn.Seat].owner != m:
		return wire.Errorf(table.NotYourTurn, "It is not your turn.")
	case c.Move.AnswersInsurance():
		return wire.Errorf(table.UnknownMove, "Insurance is not a move. Choose hit, stand, double or split.")
	}
	return g.play(table.Play{Seat: turn.Seat, Move: c.Move})
}

func (g *game) turn() (turn wire.Turn, playing bool) {
	if g.round != nil {
		turn.Seat, turn.Hand, playing = g.round.Turn()
		turn.Decision = g.table.Decision
	}
	return turn, playing
}

// play holds the chips that a play needs and makes it.
func (g *game) play(play table.Play) error {
	seat := &g.seating.seats[play.Seat]
	play.Funds = seat.owner.purse.free()
	if err := g.round.Check(play); err != nil {
		return err
	}
	// Another table may have taken the chips since. Then the hold fails, and so does Apply.
	play.Funds, _ = seat.owner.purse.hold(play.Cost(seat.bet))
	if err := g.round.Apply(play); err != nil {
		return err
	}
	if g.round.Phase() != table.Insurance {
		g.table.Decision++
	}
	g.changed, g.saver.moved = true, true
	return nil
}

func (g *game) advanceRound(now time.Time) {
	// A player alone, back just as the clock runs out, keeps their turn.
	if g.needsClock() && g.clock.expired(g.currentWait(), now) {
		for number, seat := range g.seating.taken() {
			if g.round.Awaits(number) && !seat.owner.bot {
				seat.owner.timedOut = true
			}
		}
	}
	for played := true; played; {
		played = g.playOneDefault() || g.playBot(now)
	}
	if g.round.Over() {
		if !g.awaitsCoach() {
			g.settle(now)
		}
		return
	}
	g.setClock(g.needsClock() && g.botClock.deadline.IsZero(), g.turnTime(), now)
}

// needsClock is false only for a player who is present and keeps nobody else waiting: at this table, in its line or at another.
func (g *game) needsClock() bool {
	people := g.seating.people()
	return g.table.Heat != nil || len(people) != 1 || !people[0].present() || g.lineMoves()
}

// playOneDefault answers for the first awaited seat that the table does not wait for, if there is one.
func (g *game) playOneDefault() bool {
	for number, seat := range g.seating.taken() {
		if !g.round.Awaits(number) {
			continue
		}
		_, affordable := g.round.Offer(number, seat.owner.purse.free())
		if seat.leaving || seat.owner.timedOut || g.round.Phase() == table.Insurance && !affordable {
			if err := g.play(g.round.Default(number)); err != nil {
				panic(err) // A default is always legal.
			}
			return true
		}
	}
	return false
}
