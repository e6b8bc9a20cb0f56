package hub

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
)

func (g *game) sit(m *member, number int, now time.Time) error {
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

func (g *game) leave(m *member, number int) error {
	seat, err := g.seating.own(m, number)
	if err == nil {
		g.giveUp(seat)
	}
	return err
}

// giveUp frees a seat, but a dealt hand is played out and settled first.
func (g *game) giveUp(seat *seat) {
	g.touchSaved()
	if g.round != nil && seat.bet > 0 {
		seat.leaving = true
		return
	}
	g.returnBet(seat)
	g.seating.vacate(seat)
}

func (g *game) sitOut(m *member, on bool, now time.Time) error {
	if g.seating.count(m) == 0 {
		return wire.Errorf(wire.NotSeated, "Take a seat first.")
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

// stepAside lets a player study without being waited for, dealt in unawares or counted as idle.
func (g *game) stepAside(m *member, on bool, now time.Time) {
	if g.seating.count(m) == 0 || g.seating.tournament {
		return
	}
	g.touch()
	if !on {
		m.stepBack(now)
		return
	}
	m.asideUntil = now.Add(asideLimit)
	if !m.ready {
		g.returnBets(m)
	}
}

// goodbye gives up at once what a reload would keep, unless the player has another page here.
func (g *game) goodbye(m *member) {
	if m.viewers > 1 || g.seating.tournament {
		return
	}
	g.stopWaiting(m)
	if !m.ready {
		g.returnBets(m)
	}
}

func (g *game) returnBets(m *member) {
	for _, seat := range g.seating.taken() {
		if seat.owner == m && g.round == nil {
			g.returnBet(seat)
		}
	}
}

func (g *game) freeIdlePlaces(now time.Time) {
	for _, m := range slices.Clone(g.seating.line) {
		if expiry := m.expiry(); !expiry.IsZero() && !now.Before(expiry) {
			g.stopWaiting(m)
		}
	}
	for _, seat := range g.seating.taken() {
		switch expiry := seat.owner.expiry(); {
		case g.seating.tournament || seat.leaving || expiry.IsZero() || now.Before(expiry):
		case seat.owner.aside():
			g.stepAside(seat.owner, false, now)
		default:
			g.giveUp(seat)
		}
	}
}
