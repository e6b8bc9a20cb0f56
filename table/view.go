package table

import "slices"

// The view types list what everyone may see. None has a field that could hold
// the shoe, the secret or the hole card. Their cards are the round's own, which callers must not change.

// HandView is a hand in play.
type HandView struct {
	Cards []Card `json:"cards"`
	Total int    `json:"total"`
	Soft  bool   `json:"soft"`
	Stake int    `json:"stake"`
	// Done is set once the hand can draw no more.
	Done        bool `json:"done,omitempty"`
	Blackjack   bool `json:"blackjack,omitempty"`
	Surrendered bool `json:"surrendered,omitempty"`
}

// SideBetView is a side bet in play. Once the cards are dealt, one that has won has its Hit and the net chips that it Wins.
type SideBetView struct {
	Kind  StakeKind `json:"kind"`
	Stake int       `json:"stake"`
	Hit   SideHit   `json:"hit,omitempty"`
	Wins  int       `json:"wins,omitempty"`
}

// SeatView is a seat in play.
type SeatView struct {
	Hands     []HandView `json:"hands"`
	Insurance int        `json:"insurance,omitempty"`
	// Insuring is set while the seat has yet to answer the offer of insurance.
	Insuring bool `json:"insuring,omitempty"`
	// Deciding is set while the first of its hands that is not done is to act.
	Deciding bool          `json:"deciding,omitempty"`
	SideBets []SideBetView `json:"side_bets,omitempty"`
}

// DealerView is the dealer's cards that are face up.
type DealerView struct {
	Cards []Card `json:"cards"`
	Total int    `json:"total,omitempty"`
}

// Blackjack reports whether the cards that are face up make one.
func (d DealerView) Blackjack() bool { return isBlackjack(d.Cards, false) }

// Seat shows a seat, if it was dealt in.
func (r *Round) Seat(seat int) (SeatView, bool) {
	s := r.spotOf(seat)
	if s == nil {
		return SeatView{}, false
	}
	view := SeatView{Hands: make([]HandView, len(s.hands)), Insurance: s.insurance, Insuring: s.asked, Deciding: r.acts(s), SideBets: s.sideBets}
	for i := range s.hands {
		h := &s.hands[i]
		view.Hands[i] = HandView{
			Cards: slices.Clip(h.cards), Total: h.count.Total(), Soft: h.count.Soft(), Stake: h.stake,
			Done: h.done, Blackjack: h.isBlackjack(), Surrendered: h.surrendered,
		}
	}
	return view, true
}

// SeatInto is [Round.Seat], but writes the hands over room if they fit there.
//
// Deprecated: use [Round.Seat].
func (r *Round) SeatInto(room []HandView, seat int) (SeatView, bool) {
	view, ok := r.Seat(seat)
	if ok {
		view.Hands = append(room[:0], view.Hands...)
	}
	return view, ok
}

// Dealer shows the up card, and all the dealer's cards once the round is over.
func (r *Round) Dealer() DealerView {
	cards := r.dealer.cards
	if !r.Over() {
		cards = cards[:1]
	}
	return DealerView{Cards: slices.Clip(cards), Total: CountOf(cards).Total()}
}

// Pot is the jackpot being played for, with this round's seats counted in.
func (r *Round) Pot() int { return r.pot }
