package strategy

import (
	"cmp"
	"slices"

	"github.com/blackjack/blackjack/table"
)

// move is a [table.Move] on a hand, as an index.
type move uint8

const (
	stand move = iota
	hit
	double
	split
	surrender
	moveCount
)

var tableMoves = [moveCount]table.Move{table.Stand, table.Hit, table.Double, table.Split, table.Surrender}

// values holds the expected net win of each move, in bets.
type values [moveCount]float64

// open says which moves a player may make.
type open [moveCount]bool

// ranking lists the moves, best first.
type ranking [moveCount]move

func openIn(o table.Options) open {
	return open{o.Stand.Allowed, o.Hit.Allowed, o.Double.Allowed, o.Split.Allowed, o.Surrender.Allowed}
}

// openOn is what a player with chips to spare may do, splitting aside.
func openOn(rules table.Rules, h hand, fromSplit bool) open {
	twoCards := h.size() == 2
	return open{
		stand:     rules.MayStand(h.count()),
		hit:       true,
		double:    twoCards && (!fromSplit || rules.DoubleAfterSplit) && rules.DoubleOn.Allows(h.count()),
		surrender: twoCards && !fromSplit && rules.Surrender,
	}
}

// openAtFirst is what such a player may do with a seat's first two cards.
func openAtFirst(rules table.Rules, h hand) open {
	if h == two(ace, ten) {
		return open{stand: true}
	}
	o := openOn(rules, h, false)
	o[split] = h.pair() != 0
	return o
}

func (v values) ranking() ranking {
	r := ranking{stand, hit, double, split, surrender}
	slices.SortStableFunc(r[:], func(a, b move) int { return cmp.Compare(v[b], v[a]) })
	return r
}

// first is the best of the open moves.
func (r ranking) first(o open) move {
	for _, m := range r {
		if o[m] {
			return m
		}
	}
	return stand
}
