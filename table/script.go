package table

import (
	"fmt"
	"math"
)

// Unlimited is the [Play.Funds] of a player with no wallet.
const Unlimited = math.MaxInt32

// DealDry starts a round with no wallet and no pot.
func DealDry(rules Rules, shoe Shoe, bets []Bet) (*Round, error) {
	return DealFor(rules, 0, bets, shoe)
}

// DealFor is [Deal] for a pot that has these bets counted in already, as a settled round's [Result.Pot] does.
func DealFor(rules Rules, pot int, bets []Bet, shoe Shoe) (*Round, error) {
	if pot < 0 {
		return nil, fmt.Errorf("a pot cannot be %d", pot)
	}
	round, err := Deal(rules, 0, bets, shoe)
	if err == nil {
		round.pot = pot
	}
	return round, err
}

// Say makes a written move, such as hit or insure:50, for the [Round.Next] seat, whatever it costs.
func (r *Round) Say(move string) error { return r.SayWith(move, Unlimited) }

// SayWith is [Round.Say] for a player who has that many chips free.
func (r *Round) SayWith(move string, funds int) error {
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
	play.Seat, play.Funds = seat, funds
	if err := r.Apply(play); err != nil {
		return fmt.Errorf("move %d (%s) is not allowed: %w", number, play, err)
	}
	return nil
}

// SayAll plays the round out with moves in playing order, insurance first.
// An illegal, missing or spare move is an error.
func (r *Round) SayAll(moves []string) error {
	for _, move := range moves {
		if err := r.Say(move); err != nil {
			return err
		}
	}
	if seat, waiting := r.Next(); waiting {
		return fmt.Errorf("move %d is missing: %s", len(r.plays)+1, r.question(seat))
	}
	return nil
}

// Script plays the whole of a [DealDry] round by [Round.SayAll], with a seat for each bet, from seat 0.
func Script(rules Rules, shoe Shoe, amounts []int, moves []string) (*Round, error) {
	bets := make([]Bet, len(amounts))
	for i, amount := range amounts {
		bets[i] = Bet{Seat: i, Amount: amount}
	}
	round, err := DealDry(rules, shoe, bets)
	if err != nil {
		return nil, err
	}
	if err := round.SayAll(moves); err != nil {
		return nil, err
	}
	return round, nil
}

func (r *Round) question(seat int) string {
	if r.phase == Insurance {
		return fmt.Sprintf("seat %d is offered insurance, so give decline or insure:N", seat)
	}
	h := r.spotOf(seat).acting()
	return fmt.Sprintf("seat %d is to play %v (%d) against %v", seat, h.cards, h.count.Total(), r.dealer.cards[0])
}
