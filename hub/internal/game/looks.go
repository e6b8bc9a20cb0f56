package game

import (
	"github.com/blackjack/blackjack/hub/internal/looks"
	"github.com/blackjack/blackjack/hub/wire"
)

func (m *member) shownLook() wire.Look { return looks.Shown(m.Look, m.ID) }

func (g *Game) setLook(m *member, look wire.Look) error {
	err := looks.Check(look)
	if err == nil {
		g.dress(m, look)
	}
	return err
}

// dressNewcomers gives whoever sits down without a look one that nobody else here has.
// A tournament's entrants keep what their IDs give, which is how its lists have shown them.
func (g *Game) dressNewcomers() {
	if g.format.terms().fixedSeats {
		return
	}
	for _, seat := range g.seating.taken() {
		m := seat.owner
		if m.Look != (wire.Look{}) {
			continue
		}
		var others []wire.Look
		for _, other := range g.seating.seated() {
			others = append(others, other.Look)
		}
		g.dress(m, looks.Apart(m.ID, others))
	}
}

func (g *Game) dress(m *member, look wire.Look) {
	g.learnLook(m, look)
	if !m.bot {
		g.effects.Dressed = append(g.effects.Dressed, m.Player)
	}
}

func (g *Game) learnLook(m *member, look wire.Look) {
	if look == m.Look {
		return
	}
	m.Look = look
	if g.seating.sitsOrWaits(m) {
		g.touchSaved() // A visitor has no record to keep it.
	}
}
