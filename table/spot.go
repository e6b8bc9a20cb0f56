package table

import "slices"

// spot is a seat that was dealt in.
type spot struct {
	bet       Bet
	position  int // in dealing order
	hands     []hand
	cursor    int // the hand to act, and len(hands) once the seat has finished
	insurance int
	sideBets  []SideBetView
	asked     bool // insurance is offered and not yet answered
	// hands and its cards start here, which spares most rounds their allocations.
	firstHand  [1]hand
	firstCards [8]Card
}

func (s *spot) finished() bool { return s.cursor == len(s.hands) }

func (s *spot) acting() *hand { return &s.hands[s.cursor] }

// move makes a legal move on the acting hand.
func (s *spot) move(move Move, rules Rules, cards dealing) {
	switch h := s.acting(); move {
	case Hit:
		h.take(cards.next(s.position))
	case Double:
		h.stake *= 2
		h.count = rules.Doubled(h.count)
		h.take(cards.next(s.position))
		h.done = true
	case Split:
		s.hands = slices.Replace(s.hands, s.cursor, s.cursor+1, splitHand(h.cards[0], h.stake), splitHand(h.cards[1], h.stake))
	case Surrender:
		h.surrendered, h.done = true, true
	default:
		h.done = true
	}
	s.advance(rules, cards)
}

// advance moves the cursor to the next hand that has a choice. A split hand draws its second card on the way.
func (s *spot) advance(rules Rules, cards dealing) {
	for ; !s.finished(); s.cursor++ {
		h := s.acting()
		if len(h.cards) == 1 {
			h.take(cards.next(s.position))
			maySplitAgain := rules.ResplitAces && h.isPair() && len(s.hands) < rules.MaxHands
			h.done = h.done || h.isSplitAce() && !maySplitAgain
		}
		if !h.done {
			return
		}
	}
}

func splitHand(card Card, stake int) hand {
	h := hand{stake: stake, fromSplit: true}
	h.take(card)
	return h
}
