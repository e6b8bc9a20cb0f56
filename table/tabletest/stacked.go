// Package tabletest lets tests choose a round's cards. The shipped binary does
// not contain it.
package tabletest

import (
	"strings"
	"sync"

	"github.com/blackjack/blackjack/table"
)

// Cards reads cards separated by spaces, and panics on a bad one.
func Cards(text string) []table.Card {
	var cards []table.Card
	for field := range strings.FieldsSeq(text) {
		card, err := table.ParseCard(field)
		if err != nil {
			panic(err)
		}
		cards = append(cards, card)
	}
	return cards
}

// Stacked deals its cards in order, then those of Rest.
type Stacked struct {
	Cards []table.Card
	Rest  table.Shoe
}

// Draw implements [table.Shoe].
func (s *Stacked) Draw() table.Card {
	if len(s.Cards) == 0 {
		return s.Rest.Draw()
	}
	card := s.Cards[0]
	s.Cards = s.Cards[1:]
	return card
}

// LeaveOut implements [table.LastingShoe], for Rest alone.
func (s *Stacked) LeaveOut(gone table.Gone) {
	if rest, ok := s.Rest.(table.LastingShoe); ok {
		rest.LeaveOut(gone)
	}
}

// Stacker stacks the shoes of coming rounds. It is safe for concurrent use.
type Stacker struct {
	mu     sync.Mutex
	coming [][]table.Card
	dealt  map[table.Seed][]table.Card
}

// Stack queues the top cards of one round, in dealing order.
func (s *Stacker) Stack(cards string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.coming = append(s.coming, Cards(cards))
}

// Shuffle is a [table.Shuffler]. A seed keeps its cards, so that its round can
// be replayed. With nothing queued it shuffles honestly.
func (s *Stacker) Shuffle(seed table.Seed, decks int) table.Shoe {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.dealt == nil {
		s.dealt = map[table.Seed][]table.Card{}
	}
	cards, seen := s.dealt[seed]
	if !seen && len(s.coming) > 0 {
		cards, s.coming = s.coming[0], s.coming[1:]
	}
	s.dealt[seed] = cards
	return &Stacked{Cards: cards, Rest: table.Shuffle(seed, decks)}
}
