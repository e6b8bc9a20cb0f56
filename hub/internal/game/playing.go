package game

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// round is the round in play, with what it was dealt from.
type round struct {
	*table.Round
	deal table.Record
}

func newRound(record table.Record, shuffle table.Shuffler) (*round, error) {
	played, err := record.Replay(shuffle)
	if err != nil {
		return nil, err
	}
	return &round{Round: played, deal: record}, nil
}

func (r *round) record() table.Record {
	record := r.deal
	record.Plays = r.Plays()
	return record
}

// position is where a seat that was dealt in comes in dealing order.
func (r *round) position(seat int) int {
	return slices.IndexFunc(r.deal.Bets, func(bet table.Bet) bool { return bet.Seat == seat })
}

// phase stays at playing until a round that is over has been settled.
func (g *Game) phase() table.Phase {
	switch {
	case g.round == nil:
		return table.Betting
	case g.round.Over():
		return table.Playing
	}
	return g.round.Phase()
}

func (g *Game) insure(m *member, c wire.Command, now time.Time) error {
	if _, err := g.seating.own(m, c.Seat); err != nil {
		return err
	}
	if err := g.checkRound(c.Round); err != nil {
		return err
	}
	if g.round == nil {
		return wire.Refuse(table.NoInsurance, "insurance.not_now", "Insurance is not on offer now.")
	}
	play := table.Play{Seat: c.Seat, Move: table.Insure, Amount: c.Amount}
	if c.Amount == 0 {
		play.Move = table.Decline
	}
	return g.play(play, now)
}

func (g *Game) move(m *member, c wire.Command, now time.Time) error {
	if g.round == nil || g.round.Phase() != table.Playing {
		return wire.Refuse(table.NotYourTurn, "move.no_hand", "There is no hand to play now.")
	}
	switch seat, open := g.seatAsked(c.Decision); {
	case !open:
		return wire.Refuse(wire.StaleDecision, "move.too_late", "That move came too late: the table has moved on.")
	case g.seating.seats[seat].owner != m:
		return wire.Refuse(table.NotYourTurn, "move.not_your_turn", "It is not your turn.")
	case c.Move.AnswersInsurance():
		return wire.Refuse(table.UnknownMove, "move.is_insurance", "Insurance is not a move. Choose hit, stand, double or split.")
	default:
		return g.play(table.Play{Seat: seat, Move: c.Move}, now)
	}
}

// seatAsked finds the seat that has yet to make that decision.
func (g *Game) seatAsked(decision int) (seat int, open bool) {
	for seat := range g.seating.taken() {
		if g.round.Awaits(seat) && g.decisionAt(seat) == decision {
			return seat, true
		}
	}
	return 0, false
}

// play holds the chips that a play needs and makes it.
func (g *Game) play(play table.Play, now time.Time) error {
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
	g.pace.played(g, now)
	g.unshown, g.moved = true, true
	return nil
}

func (g *Game) advanceRound(now time.Time) {
	// A player alone, back just as the clock runs out, keeps their turn.
	if g.needsClock() && g.clock.expired(g.currentWait(), now) {
		for number, seat := range g.seating.taken() {
			if g.round.Awaits(number) && !seat.owner.bot {
				seat.owner.timedOut = true
			}
		}
	}
	for played := true; played; {
		played = g.playOneDefault(now) || g.playBot(now)
	}
	switch {
	case g.awaitsSolution():
	case g.round.Over():
		g.settle(now)
	case g.needsClock() && g.awaitsAPerson():
		g.runClock(g.turnTime(), now)
	default:
		g.stopClock()
	}
}

func (g *Game) awaitsAPerson() bool {
	for number, seat := range g.seating.taken() {
		if !seat.owner.bot && g.round.Awaits(number) {
			return true
		}
	}
	return false
}

// needsClock is false only for a player who is present and keeps nobody else waiting.
func (g *Game) needsClock() bool {
	people := g.seating.people()
	return g.format.terms().alwaysTimed || len(people) != 1 || !people[0].present() || g.lineMoves()
}

// playOneDefault answers for the first awaited seat that the table does not wait for, if there is one.
func (g *Game) playOneDefault(now time.Time) bool {
	for number, seat := range g.seating.taken() {
		if !g.round.Awaits(number) {
			continue
		}
		_, affordable := g.round.Offer(number, seat.owner.purse.free())
		if seat.leaving || seat.owner.timedOut || g.round.Phase() == table.Insurance && !affordable {
			if err := g.play(g.round.Default(number), now); err != nil {
				panic(err) // A default is always legal.
			}
			return true
		}
	}
	return false
}
