package strategy

import (
	"slices"
	"strings"

	"github.com/blackjack/blackjack/table"
)

// Drill gives the top of a shoe (player, up card, player) that opens in that
// [Decision.Cell], varied by the seed. It fails if no two cards ask for a
// decision there. The hole card is the caller's to choose: a blackjack that the
// dealer finds ends the round before the hand is played.
func (s *Solution) Drill(cell string, seed table.Seed) (cards []table.Card, ok bool) {
	_, upRank, _ := strings.Cut(cell, "|")
	if cell == insuranceCell {
		upRank = rank(ace)
	}
	// Three cards from one deck can come from any shoe.
	deck, shuffled := make([]table.Card, table.DeckSize), table.Shuffle(seed, 1)
	for i := range deck {
		deck[i] = shuffled.Draw()
	}
	at := slices.IndexFunc(deck, func(card table.Card) bool { return rank(card.Value()) == upRank })
	if at < 0 {
		return nil, false
	}
	up := deck[at]
	deck = slices.Delete(deck, at, at+1)
	for i, first := range deck {
		for _, second := range deck[i+1:] {
			h := two(first.Value(), second.Value())
			if h != two(ace, ten) && (cell == insuranceCell || cell == rowOf(h, h.pair() != 0).cell(up.Value())) {
				return []table.Card{first, up, second}, true
			}
		}
	}
	return nil, false
}
