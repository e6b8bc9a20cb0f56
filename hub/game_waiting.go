package hub

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// linePatience is how long a line waits for anyone at the table to ask for cards.
const linePatience = 2 * time.Minute

func (g *game) checkUnlocked(m *member) error {
	if g.table.Locked && g.seating.count(m) == 0 {
		return wire.Errorf(wire.TableLocked, "The host has locked this table, so you can only watch.")
	}
	return nil
}

// waitForSeat joins or leaves the line for a seat.
func (g *game) waitForSeat(m *member, on bool) error {
	if !on {
		g.stopWaiting(m)
		return nil
	}
	err := g.checkUnlocked(m)
	if err == nil {
		g.startWaiting(m)
	}
	return err
}

func (g *game) startWaiting(m *member) {
	if !g.seating.hasPlace(m) {
		g.seating.line = append(g.seating.line, m)
		g.touchSaved()
	}
}

func (g *game) stopWaiting(m *member) {
	if g.seating.inLine(m) {
		g.seating.leaveLine(m)
		g.seating.tidy(m)
		g.touchSaved()
	}
}

// lineMoves reports whether someone waits whom the table may seat.
func (g *game) lineMoves() bool { return len(g.seating.line) > 0 && !g.table.Locked }

// sureOfASeat reports whether that place in line, from 0, has a seat by the end of the round, since only a person's first seat is safe.
func (g *game) sureOfASeat(place int) bool {
	return !g.table.Locked && len(g.seating.people())+place < table.Seats
}

// seatTheLine gives those who wait a seat each, present or not: a free one at once, or else,
// between rounds, a bot's or an extra seat of whoever has the most.
func (g *game) seatTheLine() {
	for g.lineMoves() {
		if number, free := g.seating.middleFree(); free {
			_ = g.seating.sit(g.seating.line[0], number) // The seat is free and the member has none.
			g.touchSaved()
			continue
		}
		number, found := g.seating.spare()
		if !found || g.round != nil {
			return
		}
		seat := &g.seating.seats[number]
		seat.owner.givenAway = append(seat.owner.givenAway, number)
		g.giveUp(seat)
	}
}

// sitOutTheIdle starts the way to a free seat where people wait and no round begins.
func (g *game) sitOutTheIdle(now time.Time) {
	people := g.seating.people()
	if !g.lineMoves() || g.round != nil || g.table.Paused || slices.ContainsFunc(people, func(m *member) bool { return m.ready }) {
		g.lineClock.stop()
		return
	}
	if g.lineClock.expired(g.currentWait(), now) {
		g.lineClock.stop()
		for _, m := range people {
			if m.holdsUpTheDeal() {
				_ = g.sitOut(m, true, now) // The member is seated.
			}
		}
	}
	g.lineClock.run(g.currentWait(), linePatience, now)
}
