package strategy

import "github.com/blackjack/blackjack/table"

const (
	// The dealer stands on 17 at the lowest.
	lowestStand = 17
	// dealerBust is the index in [finals] after those of the totals.
	dealerBust = twentyOne - lowestStand + 1
	// mostDraws is above the number of cards that a dealer can draw.
	mostDraws = 16
)

// finals holds the chance that the dealer ends on each total from 17, or
// bust. What is missing from 1 is the chance of a blackjack.
type finals [dealerBust + 1]float64

// ending is one set of cards on which the dealer stops. Every order of the same
// cards is equally likely, so a few thousand endings stand for all sequences.
type ending struct {
	orders float64
	// draws holds a byte for each value drawn: value*mostDraws + how many. Six
	// are enough, since A, 2, 3, 4, 5 and an up card allow only one more.
	draws uint64
	size  uint8
}

// dealer plays out one up card from any shoe.
type dealer struct {
	endings [len(finals{})][]ending
	shoe    shoe
	known   map[hand]finals
}

func newDealer(rules table.Rules, up int, s shoe) *dealer {
	d := &dealer{shoe: s, known: map[hand]finals{}}
	indexes := map[hand]int{}
	var draw func(drawn hand, count table.Count)
	draw = func(drawn hand, count table.Count) {
		if rules.DealerDraws(count) {
			for value := ace; value <= ten; value++ {
				draw(drawn.plus(value), count.Plus(value))
			}
			return
		}
		if drawn.plus(up) == two(ace, ten) {
			return
		}
		final := min(count.Total()-lowestStand, dealerBust)
		if _, met := indexes[drawn]; !met {
			indexes[drawn] = len(d.endings[final])
			d.endings[final] = append(d.endings[final], newEnding(drawn))
		}
		d.endings[final][indexes[drawn]].orders++
	}
	draw(0, table.Count{}.Plus(up))
	return d
}

func newEnding(drawn hand) ending {
	e := ending{size: uint8(drawn.size())}
	for value := ace; value <= ten; value++ {
		if n := drawn.holds(value); n > 0 {
			e.draws = e.draws<<8 | uint64(value*mostDraws+n)
		}
	}
	return e
}

// finals plays the dealer's hand once the player has taken those cards.
func (d *dealer) finals(seen hand) finals {
	chances, known := d.known[seen]
	if known {
		return chances
	}
	s := d.shoe.without(seen)
	// ways counts the ordered draws of n cards of a value; perWay is the chance of one draw of n cards.
	ways := [256]float64{1}
	for value := ace; value <= ten; value++ {
		product := 1.0
		for n := 1; n < mostDraws && n <= s.left[value]; n++ {
			product *= float64(s.left[value] - n + 1)
			ways[value*mostDraws+n] = product
		}
	}
	perWay := [mostDraws]float64{1}
	for n := 1; n < mostDraws && n <= s.size; n++ {
		perWay[n] = perWay[n-1] / float64(s.size-n+1)
	}
	for final, endings := range d.endings {
		sum := 0.0
		// Most of a solve is spent here, so the product is written out, with 1 for an unused byte.
		for _, e := range endings {
			sum += e.orders * perWay[e.size%mostDraws] *
				(ways[uint8(e.draws)] * ways[uint8(e.draws>>8)] * ways[uint8(e.draws>>16)]) *
				(ways[uint8(e.draws>>24)] * ways[uint8(e.draws>>32)] * ways[uint8(e.draws>>40)])
		}
		chances[final] = sum
	}
	d.known[seen] = chances
	return chances
}
