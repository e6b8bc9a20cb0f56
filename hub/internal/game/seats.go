package game

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
)

var errNotSeated = wire.Refuse(wire.NotSeated, "seat.needed", "Take a seat first.")

func (g *Game) checkUnlocked(m *member) error {
	if g.settings.Locked && g.seating.count(m) == 0 {
		return wire.Refuse(wire.TableLocked, "seat.locked", "The host has locked this table, so you can only watch.")
	}
	return nil
}

func (g *Game) sit(m *member, number int, now time.Time) error {
	if err := g.checkUnlocked(m); err != nil {
		return err
	}
	if err := g.seating.sit(m, number); err != nil {
		return err
	}
	if m.sittingOut() {
		m.outSince = now // Or the new seat could come free at once.
	}
	g.touchSaved()
	return nil
}

func (g *Game) leave(m *member, number int) error {
	seat, err := g.seating.own(m, number)
	if err == nil {
		g.giveUp(seat)
	}
	return err
}

// giveUp frees a seat, but a dealt hand is played out and settled first.
func (g *Game) giveUp(seat *seat) {
	g.touchSaved()
	if g.round != nil && seat.bet > 0 {
		seat.leaving = true
		return
	}
	g.returnBet(seat)
	g.seating.vacate(seat)
}

func (g *Game) sitOut(m *member, on bool, now time.Time) error {
	if g.seating.count(m) == 0 {
		return errNotSeated
	}
	g.touchSaved()
	if !on {
		m.sitIn()
		return nil
	}
	m.sitOut(now)
	g.returnBets(m)
	return nil
}

func (e Unseated) apply(g *Game, _ time.Time) error {
	m := g.seating.members[e.Player]
	if g.format.terms().fixedSeats {
		return nil // The seat is played as an absent player's.
	}
	g.leaveLine(m)
	for _, seat := range g.seating.taken() {
		if seat.owner == m {
			g.giveUp(seat)
		}
	}
	return nil
}

func (g *Game) evictTheIdle(now time.Time) {
	for _, m := range slices.Clone(g.seating.line) {
		if m.expired(now) {
			g.leaveLine(m)
		}
	}
	for _, seat := range g.seating.taken() {
		switch {
		case seat.leaving || !seat.owner.expired(now):
		case seat.owner.aside():
			g.stepAside(seat.owner, false, now)
		default:
			g.giveUp(seat)
		}
	}
}
