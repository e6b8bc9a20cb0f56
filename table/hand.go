package table

// Count is the worth of some cards. The zero value is an empty hand.
type Count struct {
	low int  // every ace as 1
	ace bool // some ace may count 11
}

// CountOf adds up cards.
func CountOf(cards []Card) Count {
	var count Count
	for _, card := range cards {
		count = count.Plus(card.Value())
	}
	return count
}

// Plus adds a card by its [Card.Value].
func (c Count) Plus(value int) Count {
	return Count{low: c.low + value, ace: c.ace || value == 1}
}

// Soft reports whether an ace counts 11.
func (c Count) Soft() bool { return c.ace && c.low <= 11 }

// Total is the best total.
func (c Count) Total() int {
	if c.Soft() {
		return c.low + 10
	}
	return c.low
}

// Bust reports whether the total is over 21.
func (c Count) Bust() bool { return c.low > 21 }

type hand struct {
	cards       []Card
	count       Count
	stake       int
	fromSplit   bool
	surrendered bool
	done        bool
}

func (h *hand) take(card Card) {
	h.cards = append(h.cards, card)
	h.count = h.count.Plus(card.Value())
	h.done = h.count.Total() >= 21
}

func (h *hand) isSplitAce() bool { return h.fromSplit && h.cards[0].isAce() }

// isBlackjack is the one place that says what a blackjack is.
func isBlackjack(cards []Card, fromSplit bool) bool {
	return !fromSplit && len(cards) == 2 && CountOf(cards).Total() == 21
}

func (h *hand) isBlackjack() bool { return isBlackjack(h.cards, h.fromSplit) }

func (h *hand) isPair() bool {
	return len(h.cards) == 2 && h.cards[0].Value() == h.cards[1].Value()
}

// needsDealer reports whether the dealer's draws can change the hand's outcome.
func (h *hand) needsDealer() bool {
	return !h.count.Bust() && !h.isBlackjack() && !h.surrendered
}
