package strategy

import (
	"testing"

	"github.com/blackjack/blackjack/table"
)

func TestAPayTableListsOnlyWhatTheDecksCanDeal(t *testing.T) {
	for decks, want := range map[int][2]string{
		1: {"coloured_pair", "straight_flush"},
		2: {"perfect_pair", "straight_flush"},
		3: {"perfect_pair", "suited_trips"},
	} {
		for i, side := range solveSideBets(decks) {
			if best := side.Lines[0].Hit; best != table.SideHit(want[i]) {
				t.Errorf("with %d decks the best line of %s is %s, not %s", decks, side.Kind, best, want[i])
			}
		}
	}
}
