package table

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/blackjack/blackjack/table/phrase"
)

// Move is what a seat does when it is asked.
type Move string

// The moves on a hand, and the two answers to insurance.
const (
	Hit       Move = "hit"
	Stand     Move = "stand"
	Double    Move = "double"
	Split     Move = "split"
	Surrender Move = "surrender"
	Insure    Move = "insure"
	Decline   Move = "decline"
)

// AnswersInsurance reports whether the move is [Insure] or [Decline].
func (m Move) AnswersInsurance() bool { return m == Insure || m == Decline }

// Play is a move with its circumstances.
type Play struct {
	Seat int `json:"seat"`
	// Hand is which of the seat's hands moved. [Round.Apply] fills it in.
	Hand int  `json:"hand,omitempty"`
	Move Move `json:"move"`
	// Amount is the stake of an [Insure].
	Amount int `json:"amount,omitempty"`
	// Funds is the chips that the player had free at the time.
	Funds int `json:"funds,omitempty"`
	// Forced marks a default that the table played in the player's place.
	Forced bool `json:"forced,omitempty"`
}

// ParsePlay reads a move as [Play.String] writes it, in any letter case.
func ParsePlay(text string) (Play, error) {
	name, amount, hasAmount := strings.Cut(strings.ToLower(strings.TrimSpace(text)), ":")
	switch move := Move(name); move {
	case Hit, Stand, Double, Split, Surrender, Decline:
		if !hasAmount {
			return Play{Move: move}, nil
		}
	case Insure:
		if n, err := strconv.Atoi(strings.TrimSpace(amount)); err == nil {
			return Play{Move: Insure, Amount: n}, nil
		}
	}
	return Play{}, phrase.New("script.not_a_move", "{text} is not a move: use hit, stand, double, split, surrender, decline or insure:N", phrase.Quoted(text))
}

// String writes the move alone: hit, decline, insure:50.
func (p Play) String() string {
	if p.Move == Insure {
		return fmt.Sprintf("%s:%d", p.Move, p.Amount)
	}
	return string(p.Move)
}

// Cost is the chips that the play adds to the stake of a seat with that bet.
func (p Play) Cost(bet int) int {
	switch p.Move {
	case Insure:
		return p.Amount
	case Double, Split:
		return bet
	default:
		return 0
	}
}
