package table

import (
	"fmt"
	"slices"
)

// Phase is what a table is waiting for.
type Phase string

// The phases. A round that is over reports Betting, which is where it leaves its table.
const (
	Betting   Phase = "betting"
	Insurance Phase = "insurance"
	Playing   Phase = "playing"
)

// Bet is one seat's entry into a round.
type Bet struct {
	Seat   int    `json:"seat"`
	Player string `json:"player"`
	Amount int    `json:"amount"`
	Nonce  Nonce  `json:"nonce"`
	// Bot marks a seat that neither feeds nor wins the jackpot.
	Bot bool `json:"bot,omitempty"`
}

// spot is a seat that was dealt in.
type spot struct {
	bet       Bet
	hands     []hand
	insurance int
	asked     bool // insurance is offered and not yet answered
	// hands and its cards start here, which spares most rounds their allocations.
	handRoom [1]hand
	cardRoom [8]Card
}

// Round is one deal, from the first card to its result.
type Round struct {
	rules    Rules
	shoe     Shoe
	pot      int
	spots    []spot
	dealer   hand
	cardRoom [8]Card // the dealer's
	plays    []Play
	phase    Phase
	// The hand to act, while the phase is Playing.
	spotAt, handAt int
}

// Deal starts a round with bets in dealing order and the pot as it stood before
// them. The round may be over at once, as when the dealer finds a blackjack.
func Deal(rules Rules, pot int, bets []Bet, shoe Shoe) (*Round, error) {
	if err := checkBets(rules, bets); err != nil {
		return nil, err
	}
	r := &Round{rules: rules, shoe: shoe, pot: pot, spots: make([]spot, len(bets))}
	for i, bet := range bets {
		s := &r.spots[i]
		s.bet, s.hands = bet, s.handRoom[:]
		s.hands[0].stake, s.hands[0].cards = bet.Amount, s.cardRoom[:0]
		if rules.Jackpot && !bet.Bot {
			r.pot++
		}
	}
	r.dealer.cards = r.cardRoom[:0]
	for range 2 {
		for i := range r.spots {
			r.spots[i].hands[0].take(shoe.Draw())
		}
		r.dealer.take(shoe.Draw())
	}
	if r.dealer.cards[0].isAce() {
		r.phase = Insurance
		for i := range r.spots {
			r.spots[i].asked = true
		}
	} else {
		r.beginPlay()
	}
	return r, nil
}

func checkBets(rules Rules, bets []Bet) error {
	if len(bets) == 0 || len(bets) > Seats {
		return fmt.Errorf("a round takes 1 to %d bets, not %d", Seats, len(bets))
	}
	var taken [Seats]bool
	for _, bet := range bets {
		if bet.Seat < 0 || bet.Seat >= Seats || taken[bet.Seat] {
			return fmt.Errorf("seat %d does not exist or has two bets", bet.Seat)
		}
		taken[bet.Seat] = true
		if err := rules.CheckBet(bet.Amount); err != nil {
			return fmt.Errorf("bet of %d: %w", bet.Amount, err)
		}
	}
	return nil
}

// Phase is what the round is waiting for.
func (r *Round) Phase() Phase { return r.phase }

// Over reports whether the round has its [Round.Result].
func (r *Round) Over() bool { return r.phase == Betting }

// Plays lists what was played so far, oldest first. The caller must not change it.
func (r *Round) Plays() []Play { return slices.Clip(r.plays) }

// Turn names the hand to act, if the phase is [Playing].
func (r *Round) Turn() (seat, hand int, ok bool) {
	if r.phase != Playing {
		return 0, 0, false
	}
	return r.spots[r.spotAt].bet.Seat, r.handAt, true
}

// Awaits reports whether the round is waiting for that seat.
func (r *Round) Awaits(seat int) bool {
	if turn, _, ok := r.Turn(); ok {
		return turn == seat
	}
	s := r.spotOf(seat)
	return s != nil && s.asked
}

// Next is the first seat in dealing order that the round is waiting for.
func (r *Round) Next() (seat int, ok bool) {
	for i := range r.spots {
		if seat := r.spots[i].bet.Seat; r.Awaits(seat) {
			return seat, true
		}
	}
	return 0, false
}

// Default is the play made for an awaited seat that does not answer: decline
// insurance; stand, or draw where the rules forbid standing.
func (r *Round) Default(seat int) Play {
	play := Play{Seat: seat, Move: Stand, Forced: true}
	if r.phase == Insurance {
		play.Move = Decline
	} else if _, h := r.acting(); !r.rules.MayStand(h.count) {
		play.Move = Hit
	}
	return play
}

// Apply makes a play. If [Round.Check] refuses it, nothing changes.
func (r *Round) Apply(play Play) error {
	if err := r.Check(play); err != nil {
		return err
	}
	play.Hand = r.handAt
	if r.plays == nil {
		r.plays = make([]Play, 0, 2*len(r.spots))
	}
	r.plays = append(r.plays, play)
	if play.Move.AnswersInsurance() {
		r.answerInsurance(play)
	} else {
		r.move(play.Move)
	}
	return nil
}

func (r *Round) answerInsurance(play Play) {
	s := r.spotOf(play.Seat)
	s.asked, s.insurance = false, play.Cost(s.bet.Amount)
	if _, waiting := r.Next(); !waiting {
		r.beginPlay()
	}
}

func (r *Round) beginPlay() {
	if r.rules.Looks(r.dealer.cards[0].Value()) && r.dealer.isBlackjack() {
		r.phase = Betting
		return
	}
	r.phase = Playing
	r.advance()
}

func (r *Round) move(move Move) {
	s, h := r.acting()
	switch move {
	case Hit:
		h.take(r.shoe.Draw())
	case Double:
		h.stake *= 2
		h.count = r.rules.Doubled(h.count)
		h.take(r.shoe.Draw())
		h.doubled, h.done = true, true
	case Split:
		first, second := splitHand(h.cards[0], h.stake), splitHand(h.cards[1], h.stake)
		s.hands = slices.Replace(s.hands, r.handAt, r.handAt+1, first, second)
	case Surrender:
		h.surrendered, h.done = true, true
	default:
		h.done = true
	}
	r.advance()
}

func splitHand(card Card, stake int) hand {
	h := hand{stake: stake, fromSplit: true}
	h.take(card)
	return h
}

// advance moves to the next hand that has a choice, or ends the round.
func (r *Round) advance() {
	for ; r.spotAt < len(r.spots); r.spotAt, r.handAt = r.spotAt+1, 0 {
		for ; r.handAt < len(r.spots[r.spotAt].hands); r.handAt++ {
			_, h := r.acting()
			if len(h.cards) == 1 {
				h.take(r.shoe.Draw())
			}
			if !h.done {
				return
			}
		}
	}
	if r.somethingToBeat() {
		for r.rules.DealerDraws(r.dealer.count) {
			r.dealer.take(r.shoe.Draw())
		}
	}
	r.phase = Betting
}

func (r *Round) somethingToBeat() bool {
	for i := range r.spots {
		for j := range r.spots[i].hands {
			if r.spots[i].hands[j].needsDealer() {
				return true
			}
		}
	}
	return false
}

func (r *Round) acting() (*spot, *hand) {
	s := &r.spots[r.spotAt]
	return s, &s.hands[r.handAt]
}

func (r *Round) spotOf(seat int) *spot {
	for i := range r.spots {
		if r.spots[i].bet.Seat == seat {
			return &r.spots[i]
		}
	}
	return nil
}
