package table

import (
	"fmt"
	"math"
)

// Unlimited is the [Play.Funds] of a player with no wallet.
const Unlimited = math.MaxInt32

// DealDry starts a round with no wallet and no pot.
func DealDry(rules Rules, shoe Shoe, bets []Bet) (*Round, error) {
	round, err := Deal(rules, 0, bets, shoe)
	if err == nil {
		round.pot = 0
	}
	return round, err
}

// Say makes a written move, such as hit or insure:50, for the [Round.Next] seat, whatever it costs.
func (r *Round) Say(move string) error {
	number := len(r.plays) + 1
	play, err := ParsePlay(move)
	if err != nil {
		return fmt.Errorf("move %d: %w", number, err)
	}
	seat, waiting := r.Next()
	if !waiting {
		return fmt.Errorf("move %d (%s) is spare: the round is already over", number, play)
	}
	if play.Move.AnswersInsurance() != (r.phase == Insurance) {
		return fmt.Errorf("move %d (%s) does not fit: %s", number, play, r.question(seat))
	}
	play.Seat, play.Funds = seat, Unlimited
	if err := r.Apply(play); err != nil {
		return fmt.Errorf("move %d (%s) is not allowed: %w", number, play, err)
	}
	return nil
}

// Script plays the whole of a [DealDry] round: a seat for each bet, from seat 0,
// and moves in playing order, insurance first. An illegal, missing or spare
// move is an error.
func Script(rules Rules, shoe Shoe, amounts []int, moves []string) (*Round, error) {
	bets := make([]Bet, len(amounts))
	for i, amount := range amounts {
		bets[i] = Bet{Seat: i, Amount: amount}
	}
	round, err := DealDry(rules, shoe, bets)
	if err != nil {
		return nil, err
	}
	for _, move := range moves {
		if err := round.Say(move); err != nil {
			return nil, err
		}
	}
	if seat, waiting := round.Next(); waiting {
		return nil, fmt.Errorf("move %d is missing: %s", len(moves)+1, round.question(seat))
	}
	return round, nil
}

func (r *Round) question(seat int) string {
	if r.phase == Insurance {
		return fmt.Sprintf("seat %d is offered insurance, so give decline or insure:N", seat)
	}
	_, h := r.acting()
	return fmt.Sprintf("seat %d is to play %v (%d) against %v", seat, h.cards, h.count.Total(), r.dealer.cards[0])
}
