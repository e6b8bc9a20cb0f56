package table

import (
	"math"

	"github.com/blackjack/blackjack/table/phrase"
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
		return nil, phrase.New("deal.bad_pot", "a pot cannot be {pot}", pot)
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
		return phrase.New("script.unreadable", "move {number}: {cause}", number, err)
	}
	seat, waiting := r.Next()
	if !waiting {
		return phrase.New("script.spare", "move {number} ({move}) is spare: the round is already over", number, play.String())
	}
	if play.Move.AnswersInsurance() != (r.phase == Insurance) {
		return phrase.New("script.misfit", "move {number} ({move}) does not fit: {question}", number, play.String(), r.question(seat))
	}
	play.Seat, play.Funds = seat, funds
	if err := r.Apply(play); err != nil {
		return aboutRefusal{phrase.New("script.not_allowed", "move {number} ({move}) is not allowed: {cause}", number, play.String(), quote(err)), err}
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
		return phrase.New("script.missing", "move {number} is missing: {question}", len(r.plays)+1, r.question(seat))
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

func (r *Round) question(seat int) phrase.Sentence {
	if r.phase == Insurance {
		return phrase.New("script.asks_insurance", "seat {seat} is offered insurance, so give decline or insure:N", seat)
	}
	h := r.spotOf(seat).acting()
	return phrase.New("script.asks_move", "seat {seat} is to play {cards} ({total}) against {up_card}", seat, h.cards, h.count.Total(), r.dealer.cards[0])
}
