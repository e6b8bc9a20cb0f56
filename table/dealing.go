package table

// dealing says which card comes next, and so which seats can act without changing another's cards.
type dealing interface {
	// next is the card for that position in dealing order. The dealer's position follows the last seat's.
	next(position int) Card
	// mayAct reports whether an unfinished seat acts now, given the seats before it.
	mayAct(earlier []spot) bool
}

// inTurn deals everyone from the top of one shoe, so a seat waits for all before it.
type inTurn struct{ shoe Shoe }

func (d inTurn) next(int) Card { return d.shoe.Draw() }

func (inTurn) mayAct(earlier []spot) bool {
	for i := range earlier {
		if !earlier[i].finished() {
			return false
		}
	}
	return true
}

// piles deals the shoe round the table, so that card k of position j is card k·positions+j of the shoe.
// That is a public format: see docs/fairness.md.
type piles struct {
	shoe      Shoe
	positions int
	drawn     []Card         // from the shoe, as far as the deepest pile has needed
	taken     [Seats + 1]int // from each pile
}

func (d *piles) next(position int) Card {
	at := d.taken[position]*d.positions + position
	d.taken[position]++
	for len(d.drawn) <= at {
		d.drawn = append(d.drawn, d.shoe.Draw())
	}
	return d.drawn[at]
}

func (*piles) mayAct([]spot) bool { return true }

func (p Pace) dealing(shoe Shoe, seats int) dealing {
	if p == AtOnce {
		return &piles{shoe: shoe, positions: seats + 1}
	}
	return inTurn{shoe}
}
