// Package sandbox plays a deal again with other choices. Like the rules it is
// pure, so it cannot touch a chip.
package sandbox

import (
	"reflect"
	"slices"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
	"github.com/blackjack/blackjack/table/strategy"
)

// Player is the name that the trying player's bets go under.
const Player = "you"

// Deal is a round to try.
type Deal struct {
	Rules   table.Rules
	Seed    table.Seed
	Shuffle table.Shuffler
	// Gone is the shoe as the round found it.
	Gone table.Gone
	// Bets is in dealing order. Those of [Player] are the seats to try.
	Bets []table.Bet
	// Moves is how the round was played, as [table.Script] takes them. If it is
	// nil, every seat is taken to have played basic strategy.
	Moves []string
	// Pot is the jackpot that was played for, or 0 if that is not known.
	Pot int
	// Funds is the player's, as [table.Record.Funds] lists them. Without any, they can afford everything.
	Funds []int
}

// Attempt is a deal played along another line.
type Attempt struct {
	// Original is over. Tried is over too, or waits for one of the player's seats.
	Original, Tried *table.Round
	// Verdict is on the player's line, once Tried is over.
	Verdict strategy.Verdict
}

// step is a play, and the seat's hands as they were before it.
type step struct {
	hands []table.HandView
	play  table.Play
}

// Try plays the deal with line as the player's moves, in playing order. Each
// other seat repeats its original moves while its cards are the same as they
// were, and plays basic strategy from then on. As at a table, insurance that the
// player cannot afford is declined for them, and is no part of the line.
func Try(deal Deal, solution *strategy.Solution, line []string) (Attempt, error) {
	original, habits, err := deal.original(solution)
	if err != nil {
		return Attempt{}, err
	}
	tried, err := deal.begin()
	for err == nil && !tried.Over() {
		seat, _ := tried.Next()
		free := deal.Free(tried, seat)
		_, affordable := tried.Offer(seat, free)
		switch {
		case deal.betOn(seat).Player != Player:
			err = tried.Apply(habits.next(tried, seat, solution))
		case tried.Phase() == table.Insurance && !affordable:
			decline := tried.Default(seat)
			decline.Funds = free
			err = tried.Apply(decline)
		case len(line) == 0:
			return Attempt{Original: original, Tried: tried}, nil
		default:
			err, line = tried.SayWith(line[0], free), line[1:]
		}
	}
	if err == nil && len(line) > 0 {
		err = phrase.New("replay.spare_move", "the move {text} is spare: the round is already over", phrase.Quoted(line[0]))
	}
	if err != nil {
		return Attempt{}, err
	}
	decisions, err := solution.Review(deal.Record(tried), func(_ table.Seed, decks int) table.Shoe { return deal.Shuffle(deal.Seed, decks) }, Player)
	return Attempt{Original: original, Tried: tried, Verdict: strategy.Sum(decisions)}, err
}

func (d Deal) begin() (*table.Round, error) {
	if err := d.Rules.CheckGone(d.Gone); err != nil {
		return nil, err
	}
	return table.DealFor(d.Rules, d.Pot, d.Bets, d.Shuffle.Rest(d.Seed, d.Rules.Decks, d.Gone))
}

func (d Deal) betOn(seat int) table.Bet {
	return d.Bets[slices.IndexFunc(d.Bets, func(bet table.Bet) bool { return bet.Seat == seat })]
}

// Free is the chips that one of the deal's seats has for its next play in one of the deal's rounds.
func (d Deal) Free(round *table.Round, seat int) int {
	if len(d.Funds) == 0 || d.betOn(seat).Player != Player {
		return table.Unlimited
	}
	made, spent := 0, 0
	for _, play := range round.Plays() {
		if bet := d.betOn(play.Seat); bet.Player == Player {
			made, spent = made+1, spent+play.Cost(bet.Amount)
		}
	}
	return max(0, d.Funds[min(made, len(d.Funds)-1)]-spent)
}

// Record holds the bets and plays of one of the deal's rounds. It has no secret, so its own seed means nothing.
func (d Deal) Record(round *table.Round) table.Record {
	return table.Record{Rules: d.Rules, Gone: d.Gone, Bets: d.Bets, Plays: round.Plays()}
}

// habits holds the original steps that each seat has yet to repeat.
type habits map[int][]step

func (d Deal) original(solution *strategy.Solution) (*table.Round, habits, error) {
	round, err := d.begin()
	if err != nil {
		return nil, nil, err
	}
	steps, moves := habits{}, d.Moves
	for !round.Over() {
		seat, _ := round.Next()
		before, _ := round.Seat(seat)
		switch {
		case d.Moves == nil:
			err = round.Apply(solution.Play(round, seat, d.Free(round, seat)))
		case len(moves) == 0:
			err = phrase.New("replay.too_few_moves", "the recorded moves end before the round does")
		default:
			err, moves = round.Say(moves[0]), moves[1:]
		}
		if err != nil {
			return nil, nil, err
		}
		steps[seat] = append(steps[seat], step{before.Hands, round.Plays()[len(round.Plays())-1]})
	}
	if len(moves) > 0 {
		return nil, nil, phrase.New("replay.too_many_moves", "the recorded moves go on after the round is over")
	}
	return round, steps, nil
}

func (h habits) next(round *table.Round, seat int, solution *strategy.Solution) table.Play {
	now, _ := round.Seat(seat)
	if steps := h[seat]; len(steps) > 0 && reflect.DeepEqual(steps[0].hands, now.Hands) {
		h[seat] = steps[1:]
		return steps[0].play
	}
	delete(h, seat)
	return solution.Play(round, seat, table.Unlimited)
}
