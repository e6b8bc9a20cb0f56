package strategy

import "github.com/blackjack/blackjack/table"

// Cards are known here by their [table.Card.Value] alone.
const (
	ace = 1
	ten = 10

	twentyOne = 21
)

// byValue is indexed by a card's value, so its first element is unused.
type byValue[T any] [ten + 1]T

// hand is some cards in no order: how many of each value, packed to make a cheap key.
type hand uint64

// A hand holds at most 21 aces, and split aces add only a few more to those seen.
const bitsPerValue = 5

func handOf(cards []table.Card) hand {
	var h hand
	for _, card := range cards {
		h = h.plus(card.Value())
	}
	return h
}

func two(first, second int) hand { return one(first) + one(second) }

func one(value int) hand { return 1 << (bitsPerValue * value) }

func (h hand) plus(value int) hand { return h + one(value) }

func (h hand) holds(value int) int { return int(h>>(bitsPerValue*value)) & (1<<bitsPerValue - 1) }

func (h hand) size() int {
	n := 0
	for value := ace; value <= ten; value++ {
		n += h.holds(value)
	}
	return n
}

func (h hand) count() table.Count {
	var count table.Count
	for value := ace; value <= ten; value++ {
		for range h.holds(value) {
			count = count.Plus(value)
		}
	}
	return count
}

// pair is the value of a pair's cards, or 0 for any other hand.
func (h hand) pair() int {
	for value := ace; value <= ten; value++ {
		if h == two(value, value) {
			return value
		}
	}
	return 0
}

// undecided lists every hand of two cards or more that leaves its player a
// choice, in rising order.
func undecided() []hand {
	var hands []hand
	var grow func(h hand, count table.Count, value int)
	grow = func(h hand, count table.Count, value int) {
		if value < ace {
			if h.size() >= 2 && count.Total() < twentyOne {
				hands = append(hands, h)
			}
			return
		}
		for ; !count.Bust(); h, count = h.plus(value), count.Plus(value) {
			grow(h, count, value-1)
		}
	}
	grow(0, table.Count{}, ten)
	return hands
}

// shoe is the cards not yet seen.
type shoe struct {
	left byValue[int]
	size int
}

func fullShoe(decks int) shoe {
	s := shoe{size: decks * table.DeckSize}
	for card := range table.DeckSize {
		s.left[table.Card(card).Value()] += decks
	}
	return s
}

// without stops at none left: a round that outlasts one deck can show more of a value than it holds.
func (s shoe) without(seen hand) shoe {
	for value := ace; value <= ten; value++ {
		n := min(seen.holds(value), s.left[value])
		s.left[value] -= n
		s.size -= n
	}
	return s
}

// with puts a hand back.
func (s shoe) with(h hand) shoe {
	for value := ace; value <= ten; value++ {
		s.left[value] += h.holds(value)
	}
	s.size += h.size()
	return s
}

func (s shoe) chance(value int) float64 { return float64(s.left[value]) / float64(max(1, s.size)) }

// dealt is the chance that the next two cards have these values, in this order.
func (s shoe) dealt(first, second int) float64 {
	return s.chance(first) * s.without(one(first)).chance(second)
}

// blackjackUnder is the chance that the next card makes a blackjack of that up card.
func (s shoe) blackjackUnder(up int) float64 {
	if up != ace && up != ten {
		return 0
	}
	return s.chance(ace + ten - up)
}
