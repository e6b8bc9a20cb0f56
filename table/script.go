package table

import (
	"fmt"
	"math"
)

// Script plays a whole round with no wallet and no pot: a seat for each bet,
// from seat 0, and moves in playing order, insurance first. An illegal, missing
// or spare move is an error.
func Script(rules Rules, shoe Shoe, amounts []int, moves []string) (*Round, error) {
	bets := make([]Bet, len(amounts))
	for i, amount := range amounts {
		bets[i] = Bet{Seat: i, Amount: amount}
	}
	round, err := Deal(rules, 0, bets, shoe)
	if err != nil {
		return nil, err
	}
	round.pot = 0
	for i, text := range moves {
		play, err := ParsePlay(text)
		if err != nil {
			return nil, fmt.Errorf("move %d: %w", i+1, err)
		}
		seat, waiting := round.Next()
		if !waiting {
			return nil, fmt.Errorf("move %d (%s) is spare: the round is already over", i+1, play)
		}
		if play.Move.AnswersInsurance() != (round.phase == Insurance) {
			return nil, fmt.Errorf("move %d (%s) does not fit: %s", i+1, play, round.question(seat))
		}
		play.Seat, play.Funds = seat, math.MaxInt32
		if err := round.Apply(play); err != nil {
			return nil, fmt.Errorf("move %d (%s) is not allowed: %w", i+1, play, err)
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
