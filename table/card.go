package table

import (
	"fmt"
	"strings"
)

const (
	ranks = "A23456789TJQK"
	suits = "SHDC"

	// DeckSize is the number of cards in one deck.
	DeckSize = len(ranks) * len(suits)

	aceOfSpades  Card = 0
	jackOfSpades Card = 10
)

// Card is a card's position in an unshuffled deck. Its text is rank then suit: AS, TD.
type Card uint8

// ParseCard reads a card such as AS or TD.
func ParseCard(text string) (Card, error) {
	if len(text) == 2 {
		rank, suit := strings.IndexByte(ranks, text[0]), strings.IndexByte(suits, text[1])
		if rank >= 0 && suit >= 0 {
			return Card(suit*len(ranks) + rank), nil
		}
	}
	return 0, fmt.Errorf("%q is not a card: write rank then suit, as in AS or TD", text)
}

// Value is what the card counts, with an ace as 1.
func (c Card) Value() int { return min(c.rank()+1, 10) }

func (c Card) rank() int  { return int(c) % len(ranks) }
func (c Card) suit() byte { return suits[int(c)/len(ranks)] }
func (c Card) red() bool  { return c.suit() == 'H' || c.suit() == 'D' }

func (c Card) isAce() bool { return c.Value() == 1 }

func (c Card) String() string { return cardTexts[c] }

var cardTexts = func() (texts [DeckSize]string) {
	for c := range texts {
		texts[c] = string([]byte{ranks[c%len(ranks)], suits[c/len(ranks)]})
	}
	return texts
}()

// CardsText writes cards with spaces between them.
func CardsText(cards []Card) string { return strings.Trim(fmt.Sprintf("%v", cards), "[]") }

// MarshalText implements [encoding.TextMarshaler].
func (c Card) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Card) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCard(string(text))
	return err
}
