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
