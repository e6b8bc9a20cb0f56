package table

import "github.com/blackjack/blackjack/table/phrase"

// Pace says whether seats take turns. The zero value is [InTurn].
type Pace uint8

// The paces.
const (
	InTurn Pace = iota
	// AtOnce gives every seat and the dealer a pile of their own, so that all seats can decide at the same time.
	AtOnce
)

// fewestDecksAtOnce keeps eight piles from running through the shoe.
const fewestDecksAtOnce = 4

func (p Pace) String() string {
	if p == AtOnce {
		return "at_once"
	}
	return "in_turn"
}

// MarshalText implements [encoding.TextMarshaler].
func (p Pace) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (p *Pace) UnmarshalText(text []byte) error {
	return setPace(p, setting{"play", phrase.Quoted(text)})
}

func setPace(field *Pace, s setting) error { return setChoice(field, s, InTurn, AtOnce) }
