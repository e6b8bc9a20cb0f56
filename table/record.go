package table

import "fmt"

// Record is a round's inputs. Its cards and its result follow from them.
type Record struct {
	Rules  Rules  `json:"rules"`
	Secret Secret `json:"secret"`
	// Pot is the jackpot before the deal.
	Pot int `json:"pot"`
	// Gone is the shoe as the round found it.
	Gone Gone `json:"gone,omitzero"`
	// Bets is in dealing order.
	Bets  []Bet  `json:"bets"`
	Plays []Play `json:"plays,omitempty"`
}

// Seed is what the round's shoe is shuffled by.
func (rec Record) Seed() Seed { return rec.Secret.Seed(rec.Bets) }

// ShoeLasts reports whether the round was dealt from a shoe that lasts.
func (rec Record) ShoeLasts() bool { return rec.Rules.Cut > 0 || rec.Gone != Gone{} }

// Deal starts the round, and makes none of its plays.
func (rec Record) Deal(shuffle Shuffler) (*Round, error) {
	if decks := rec.Rules.Decks; decks < 1 || decks > maxDecks {
		return nil, fmt.Errorf("a shoe has 1 to %d decks, not %d", maxDecks, decks)
	}
	if err := rec.Rules.CheckGone(rec.Gone); err != nil {
		return nil, err
	}
	return Deal(rec.Rules, rec.Pot, rec.Bets, shuffle.Rest(rec.Seed(), rec.Rules.Decks, rec.Gone))
}

// Replay deals the round and makes its plays so far.
func (rec Record) Replay(shuffle Shuffler) (*Round, error) {
	round, err := rec.Deal(shuffle)
	if err != nil {
		return nil, err
	}
	for i, play := range rec.Plays {
		if err := round.Apply(play); err != nil {
			return nil, fmt.Errorf("move %d (%s): %w", i+1, play, err)
		}
	}
	return round, nil
}

// Bet is the sum of a player's bets, without side bets and before any play added to them.
func (rec Record) Bet(player string) (chips int) {
	for _, bet := range rec.Bets {
		if bet.Player == player {
			chips += bet.Amount
		}
	}
	return chips
}

// Staked is all the chips that a player has put into the round.
func (rec Record) Staked(player string) int {
	chips := 0
	for _, bet := range rec.Bets {
		if bet.Player != player {
			continue
		}
		chips += bet.Amount + bet.Side.Total()
		for _, play := range rec.Plays {
			if play.Seat == bet.Seat {
				chips += play.Cost(bet.Amount)
			}
		}
	}
	return chips
}

// Moves writes the plays as [Script] reads them.
func (rec Record) Moves() []string {
	moves := make([]string, len(rec.Plays))
	for i, at := range rec.inTurn() {
		moves[i] = rec.Plays[at].String()
	}
	return moves
}

// inTurn orders the plays, by their indexes, as if no seats had acted at the same time: the answers to insurance, then seat by seat.
func (rec Record) inTurn() []int {
	order := make([]int, 0, len(rec.Plays))
	for _, insurance := range []bool{true, false} {
		for _, bet := range rec.Bets {
			for at, play := range rec.Plays {
				if play.Seat == bet.Seat && play.Move.AnswersInsurance() == insurance {
					order = append(order, at)
				}
			}
		}
	}
	return order
}
