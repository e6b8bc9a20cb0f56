package table

import (
	"strings"

	"github.com/blackjack/blackjack/table/phrase"
)

const (
	lowestCut, highestCut = 25, 80
	// cardsPerHand is what a deal needs left for each seat and the dealer.
	cardsPerHand = 6
)

// Gone is how many copies of each [Card] the rounds since the last shuffle took. Its text is a digit for
// each card. The zero value is a full shoe.
type Gone [DeckSize]uint8

// Cards is how many are gone in all.
func (g Gone) Cards() (cards int) {
	for _, copies := range g {
		cards += int(copies)
	}
	return cards
}

// AtDeal is the shoe that so many seats are dealt from, which is a full one if too few cards are left.
func (g Gone) AtDeal(rules Rules, seats int) Gone {
	if rules.Decks*DeckSize-g.Cards() < cardsPerHand*(seats+1) {
		return Gone{}
	}
	return g
}

// After is the shoe that a settled round leaves, which is a full one once the cut is reached.
// A shoe that ran out has passed every cut.
func (g Gone) After(rules Rules, settled Result) Gone {
	for _, card := range settled.Dealer.Cards {
		g[card]++
	}
	for _, seat := range settled.Seats {
		for _, hand := range seat.Hands {
			for _, card := range hand.Cards {
				g[card]++
			}
		}
	}
	if 100*g.Cards() >= rules.Cut*rules.Decks*DeckSize {
		return Gone{}
	}
	return g
}

// CheckGone says why a shoe of these rules cannot have lost those cards, if it cannot.
func (r Rules) CheckGone(gone Gone) error {
	for card, copies := range gone {
		if int(copies) > r.Decks {
			return phrase.New("gone.too_many", "gone has {copies} copies of {card}, and decks is {decks}: use digits from 0 to {decks}", copies, Card(card), r.Decks)
		}
	}
	if r.Play == AtOnce && gone != (Gone{}) {
		return phrase.New("gone.at_once", "gone needs play=in_turn, since play=at_once shuffles for every round")
	}
	return nil
}

func (g Gone) String() string {
	for card := range g {
		g[card] += '0'
	}
	return string(g[:])
}

// MarshalText implements [encoding.TextMarshaler].
func (g Gone) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler]. It passes over spaces.
func (g *Gone) UnmarshalText(text []byte) error {
	digits := strings.Join(strings.Fields(string(text)), "")
	if stray := strings.TrimLeft(digits, "0123456789"); stray != "" {
		return phrase.New("gone.not_a_digit", "gone cannot hold {text}: use {want} digits, one for each card of a deck", phrase.Quoted([]rune(stray)[0]), DeckSize)
	}
	if len(digits) != DeckSize {
		return phrase.New("gone.bad_length", "gone cannot have {length} digits: use {want}, one for each card of a deck", len(digits), DeckSize)
	}
	for card := range g {
		g[card] = digits[card] - '0'
	}
	return nil
}
