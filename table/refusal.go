package table

import (
	"errors"
	"fmt"

	"github.com/blackjack/blackjack/table/phrase"
)

// Reason is the stable code for why something is not allowed.
type Reason string

// Why the rules refuse a bet or a play.
const (
	BadBet             Reason = "bad_bet"
	BadInsurance       Reason = "bad_insurance"
	NoInsurance        Reason = "no_insurance"
	UnknownMove        Reason = "unknown_move"
	NotYourTurn        Reason = "not_your_turn"
	NotEnoughChips     Reason = "not_enough_chips"
	MustDraw           Reason = "must_draw"
	NotTwoCards        Reason = "not_two_cards"
	NoDoubleAfterSplit Reason = "no_double_after_split"
	NoDoubleOnTotal    Reason = "no_double_on_total"
	SplitAce           Reason = "split_ace"
	NotAPair           Reason = "not_a_pair"
	SplitLimit         Reason = "split_limit"
	NoSurrender        Reason = "no_surrender"
	BadSideBet         Reason = "bad_side_bet"
	NoSideBets         Reason = "no_side_bets"
)

// Refusal is the error for a bet or a play that the rules do not allow.
type Refusal struct {
	Reason Reason
	// Message is a sentence for the player, and Phrase the same as a key with arguments.
	Message string
	Phrase  phrase.Phrase
}

func (r *Refusal) Error() string { return r.Message }

func refuse(reason Reason, key, english string, values ...any) error {
	sentence := phrase.New(key, english, values...)
	return &Refusal{Reason: reason, Message: sentence.English, Phrase: sentence.Phrase}
}

// aboutRefusal is a sentence that quotes a [*Refusal], which [errors.As] still finds in it.
type aboutRefusal struct {
	phrase.Sentence
	refusal error
}

func (a aboutRefusal) Unwrap() error { return a.refusal }

// quote makes a [*Refusal] an argument of another sentence.
func quote(refusal error) phrase.Sentence {
	r, _ := errors.AsType[*Refusal](refusal)
	return phrase.Sentence{Phrase: r.Phrase, English: r.Message}
}

// explain puts into words why a move on a seat's hand is forbidden.
func (r Rules) explain(reason Reason, play Play, bet int) error {
	switch missing := moreChips(bet - play.Funds); {
	case reason == MustDraw:
		return refuse(reason, "move.must_draw", "At this table you cannot stand under {total}.", r.MinStand)
	case reason == NotTwoCards && play.Move == Double:
		return refuse(reason, "move.late_double", "You can double only on your first two cards.")
	case reason == NotTwoCards:
		return refuse(reason, "move.late_surrender", "You can surrender only on your first two cards.")
	case reason == NoDoubleAfterSplit:
		return refuse(reason, "move.no_double_after_split", "This table has no doubling after a split.")
	case reason == NoDoubleOnTotal:
		return refuse(reason, "move.no_double_on_total", "At this table you can double only on a hard total from {min} to {max}.", r.DoubleOn.lowest(), highestDouble)
	case reason == SplitAce:
		return refuse(reason, "move.split_ace", "Split aces get one card each. You can split again or stand.")
	case reason == NotAPair:
		return refuse(reason, "move.not_a_pair", "Only two cards of equal value can be split.")
	case reason == SplitLimit:
		return refuse(reason, "move.split_limit", "A seat splits into at most {hands} hands at this table.", r.MaxHands)
	case reason == NoSurrender:
		return refuse(reason, "move.no_surrender", "This table has no surrender.")
	case reason == NotEnoughChips && play.Move == Double:
		return refuse(reason, "move.double_short", "Doubling needs {missing}.", missing)
	case reason == NotEnoughChips:
		return refuse(reason, "move.split_short", "Splitting needs {missing}.", missing)
	default:
		return refuse(reason, "move.unknown", "That is not a move. Choose hit, stand, double or split.")
	}
}

// moreChips travels as a number, and reads in English as "2 more chips".
type moreChips int

func (n moreChips) String() string {
	if n == 1 {
		return "1 more chip"
	}
	return fmt.Sprintf("%d more chips", int(n))
}
