package persist

import (
	"fmt"
	"slices"
	"testing"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

func TestWeaknessesAreKeptApartByHouseRulesAndByMove(t *testing.T) {
	store := open(t, t.TempDir(), Options{})
	ada := must(store.Identify(NewDevice()))
	for i, c := range []struct {
		decks        int
		played, best table.Move
		cost         float64
	}{
		{6, table.Stand, table.Double, 8},
		{6, table.Hit, table.Double, 3},
		{1, table.Stand, table.Double, 2},
		{6, table.Stand, table.Hit, 1},
		{6, table.Stand, table.Double, 8},
	} {
		s := stake(t, ada, i+1, 10, losing)
		s.Next.RuleSet, s.Next.Settled.Rules.Decks = "classic", c.decks
		mistake := strategy.Decision{Cell: "hard 11|6", Played: c.played, Best: c.best, Cost: c.cost}
		s.Verdicts = map[string]*strategy.Verdict{ada.ID(): {Decisions: 1, Mistakes: []strategy.Decision{mistake}}}
		check(t, store.Settle(s).Wait())
	}
	var got []string
	for _, w := range must(ada.Weaknesses()) {
		got = append(got, fmt.Sprintf("%d decks, %s for %s: %d, %g", w.Rules.Decks, w.Played, w.Best, w.Times, w.Cost))
	}
	want := []string{
		"6 decks, stand for double: 2, 16",
		"6 decks, hit for double: 1, 3",
		"1 decks, stand for double: 1, 2",
		"6 decks, stand for hit: 1, 1",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
