package hub

import (
	"slices"

	"github.com/blackjack/blackjack/hub/wire"
)

func (g *game) checkUnlocked(m *member) error {
	if g.table.Locked && g.seating.count(m) == 0 {
		return wire.Errorf(wire.TableLocked, "The host has locked this table, so you can only watch.")
	}
	return nil
}

// waitForSeat joins or leaves the line for a seat.
func (g *game) waitForSeat(m *member, on bool) error {
	if err := g.checkUnlocked(m); on && err != nil {
		return err
	}
	if !on {
		g.seating.leaveLine(m)
	} else if g.seating.count(m) == 0 && !slices.Contains(g.seating.line, m) {
		g.seating.line = append(g.seating.line, m)
	}
	g.touch()
	return nil
}

// seatTheLine gives those who wait a seat each, between rounds: a free one, or
// else a bot's, or else an extra seat of whoever has the most.
func (g *game) seatTheLine() {
	for len(g.seating.line) > 0 && !g.table.Locked {
		number, free := g.seating.middleFree()
		if free {
			_ = g.seating.sit(g.seating.line[0], number) // The seat is free and the member has none.
			g.touchSaved()
		} else if spare := g.seating.spare(); spare != nil {
			g.giveUp(spare)
		} else {
			return
		}
	}
}
