package table

import (
	"slices"

	"github.com/blackjack/blackjack/table/phrase"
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
	Bot  bool     `json:"bot,omitempty"`
	Side SideBets `json:"side,omitzero"`
}

// Round is one deal, from the first card to its result.
type Round struct {
	rules       Rules
	dealing     dealing
	pot         int
	spots       []spot
	dealer      hand
	dealerCards [8]Card // as a spot's firstCards
	plays       []Play
	phase       Phase
}

// Deal starts a round with bets in dealing order and the pot as it stood before
// them. The round may be over at once, as when the dealer finds a blackjack.
func Deal(rules Rules, pot int, bets []Bet, shoe Shoe) (*Round, error) {
	if err := checkBets(rules, bets); err != nil {
		return nil, err
	}
	r := &Round{rules: rules, dealing: rules.Play.dealing(shoe, len(bets)), pot: pot, spots: make([]spot, len(bets))}
	for i, bet := range bets {
		s := &r.spots[i]
		s.bet, s.position, s.hands = bet, i, s.firstHand[:]
		s.hands[0].stake, s.hands[0].cards = bet.Amount, s.firstCards[:0]
		if rules.Jackpot && !bet.Bot {
			r.pot++
		}
	}
	r.dealer.cards = r.dealerCards[:0]
	for range 2 {
		for i := range r.spots {
			r.spots[i].hands[0].take(r.dealing.next(i))
		}
		r.dealer.take(r.dealing.next(len(r.spots)))
	}
	for i := range r.spots {
		r.spots[i].judgeSideBets(r.dealer.cards[0])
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
		return phrase.New("deal.bet_count", "a round takes 1 to {max} bets, not {bets}", Seats, len(bets))
	}
	var taken [Seats]bool
	for _, bet := range bets {
		if bet.Seat < 0 || bet.Seat >= Seats || taken[bet.Seat] {
			return phrase.New("deal.bad_seat", "seat {seat} does not exist or has two bets", bet.Seat)
		}
		taken[bet.Seat] = true
		if err := checkStakes(rules, bet); err != nil {
			return aboutRefusal{phrase.New("deal.bad_bet", "bet of {bet}: {cause}", bet.Amount, quote(err)), err}
		}
	}
	return nil
}

func checkStakes(rules Rules, bet Bet) error {
	for kind, chips := range bet.Side.All() {
		if _, err := rules.WithSideBet(bet.Side, bet.Amount, kind, chips); err != nil {
			return err
		}
	}
	return rules.CheckBet(bet.Amount)
}

// Phase is what the round is waiting for.
func (r *Round) Phase() Phase { return r.phase }

// Over reports whether the round has its [Round.Result].
func (r *Round) Over() bool { return r.phase == Betting }

// Plays lists what was played so far, oldest first. The caller must not change it.
func (r *Round) Plays() []Play { return slices.Clip(r.plays) }

// Turn names the first hand in dealing order that is to act, if the phase is [Playing].
func (r *Round) Turn() (seat, hand int, ok bool) {
	if seat, ok = r.Next(); !ok || r.phase != Playing {
		return 0, 0, false
	}
	return seat, r.spotOf(seat).cursor, true
}

// Acting is which of a seat's hands is to act, if one is.
func (r *Round) Acting(seat int) (hand int, ok bool) {
	if s := r.spotOf(seat); s != nil && r.acts(s) {
		return s.cursor, true
	}
	return 0, false
}

// Awaits reports whether the round is waiting for that seat.
func (r *Round) Awaits(seat int) bool {
	s := r.spotOf(seat)
	return s != nil && (s.asked || r.acts(s))
}

func (r *Round) acts(s *spot) bool {
	return r.phase == Playing && !s.finished() && r.dealing.mayAct(r.spots[:s.position])
}

// Next is the first seat in dealing order that the round is waiting for.
func (r *Round) Next() (seat int, ok bool) {
	for i := range r.spots {
		if s := &r.spots[i]; s.asked || r.acts(s) {
			return s.bet.Seat, true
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
	} else if hand, ok := r.Acting(seat); ok && !r.rules.MayStand(r.spotOf(seat).hands[hand].count) {
		play.Move = Hit
	}
	return play
}

// Apply makes a play. If [Round.Check] refuses it, nothing changes.
func (r *Round) Apply(play Play) error {
	if err := r.Check(play); err != nil {
		return err
	}
	s := r.spotOf(play.Seat)
	play.Hand = s.cursor
	if r.plays == nil {
		r.plays = make([]Play, 0, 2*len(r.spots))
	}
	r.plays = append(r.plays, play)
	if play.Move.AnswersInsurance() {
		r.answerInsurance(s, play)
	} else {
		s.move(play.Move, r.rules, r.dealing)
		r.finishIfPlayedOut()
	}
	return nil
}

func (r *Round) answerInsurance(s *spot, play Play) {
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
	for i := range r.spots {
		r.spots[i].advance(r.rules, r.dealing)
	}
	r.finishIfPlayedOut()
}

// finishIfPlayedOut lets the dealer play once no seat is left to.
func (r *Round) finishIfPlayedOut() {
	if _, waiting := r.Next(); waiting {
		return
	}
	if r.somethingToBeat() {
		for r.rules.DealerDraws(r.dealer.count) {
			r.dealer.take(r.dealing.next(len(r.spots)))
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

func (r *Round) spotOf(seat int) *spot {
	for i := range r.spots {
		if r.spots[i].bet.Seat == seat {
			return &r.spots[i]
		}
	}
	return nil
}
