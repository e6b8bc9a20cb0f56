package tourney

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/blackjack/blackjack/table"
)

func entrants(n int) (players []Entrant) {
	for i := range n {
		players = append(players, Entrant{Player: fmt.Sprint("p", i)})
	}
	return players
}

func TestEveryTournamentEndsAndRanksEveryoneOnce(t *testing.T) {
	for size := MinPlayers; size <= MaxPlayers; size++ {
		rapid.Check(t, func(t *rapid.T) {
			// Few chips and hands make ties and busts common.
			format := Format{Chips: 10 * rapid.IntRange(1, 6).Draw(t, "chips"), Hands: rapid.IntRange(1, 4).Draw(t, "hands"), Rules: table.Classic()}
			seed := table.Seed{rapid.Byte().Draw(t, "seed")}
			var ranking []Placing
			for players, stage := entrants(size), 1; len(players) > 0; stage++ {
				heats := Draw(format, players, seed)
				if stage > 2 || len(heats) != (len(players)+6)/7 || len(heats[len(heats)-1].Stacks)-len(heats[0].Stacks) > 1 {
					t.Fatalf("stage %d is drawn as %+v", stage, heats)
				}
				for i := range heats {
					heats[i] = playOut(t, heats[i], seed)
				}
				through, placed := Outcome(heats)
				if len(through) != len(heats)*heats[0].Through || len(through) == 1 {
					t.Fatalf("%d go on from %+v", len(through), heats)
				}
				players, ranking = through, append(placed, ranking...)
			}
			checkRanking(t, ranking, size)
		})
	}
}

func playOut(t *rapid.T, h Heat, seed table.Seed) Heat {
	for last := -1; !h.Over; {
		order, nets := h.Order(), map[int]int{}
		if len(order) < 2 || order[0] == last || h.Played >= h.Hands+ExtraHands {
			t.Fatalf("after seat %d the order is %v at %+v", last, order, h)
		}
		for _, s := range h.Stacks {
			if slices.Contains(order, s.Seat) {
				nets[s.Seat] = rapid.SampledFrom([]int{0, -10, 10, 15, -s.Chips}).Draw(t, "net")
			}
		}
		before := fmt.Sprint(h)
		next := h.After(nets, seed)
		if fmt.Sprint(h) != before {
			t.Fatal("After changed the earlier heat")
		}
		h, last = next, order[0]
	}
	return h
}

func checkRanking(t *rapid.T, ranking []Placing, size int) {
	seen := map[string]bool{}
	for i, p := range ranking {
		seen[p.Player] = true
		if p.Place != i+1 && (i == 0 || p.Place != ranking[i-1].Place) {
			t.Fatalf("place %d is number %d of %+v", p.Place, i+1, ranking)
		}
	}
	if len(seen) != size || len(ranking) != size {
		t.Fatalf("%d players are ranked as %+v", size, ranking)
	}
}

func heatOf(through, players int) Heat {
	h := Heat{Hands: 1, MinBet: 10, Through: through}
	for seat, entrant := range entrants(players) {
		h.Stacks = append(h.Stacks, Stack{Entrant: entrant, Seat: seat, Chips: 100})
	}
	return h
}

func places(h Heat) (bySeat []int) {
	for _, s := range h.Stacks {
		bySeat = append(bySeat, h.Place(s))
	}
	return bySeat
}

func TestTies(t *testing.T) {
	for name, c := range map[string]struct {
		through int
		hands   []map[int]int
		want    []int
	}{
		"above the cut line needs no hand":                                  {2, []map[int]int{{0: 50, 1: 50}}, []int{1, 1, 3, 3}},
		"across it is played by the tied alone, who cannot pass the leader": {2, []map[int]int{{0: 50, 3: -10}, {2: 500}}, []int{1, 3, 2, 4}},
		"in the final is shared after three hands":                          {0, []map[int]int{{2: -10, 3: -20}, {}, {}, {}}, []int{1, 1, 3, 4}},
		"twice on the podium is played together":                            {0, []map[int]int{{0: 10, 1: 10}, {1: 10, 2: 10}}, []int{2, 1, 3, 4}},
		"among those who are out is not played":                             {0, []map[int]int{{1: -100, 2: -100, 3: -100}}, []int{1, 2, 2, 2}},
	} {
		h := heatOf(c.through, 4)
		for i, nets := range c.hands {
			if h = h.After(nets, table.Seed{}); h.Over != (i == len(c.hands)-1) {
				t.Fatalf("a tie %s: over = %t after hand %d", name, h.Over, i+1)
			}
		}
		if got := places(h); !slices.Equal(got, c.want) {
			t.Errorf("a tie %s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestALastingTieAtTheCutIsDrawnFromTheLastSeed(t *testing.T) {
	h := heatOf(1, 4)
	for range ExtraHands {
		h = h.After(nil, table.Seed{})
	}
	winners := map[string]bool{}
	for i := range byte(50) {
		through, _ := Outcome([]Heat{h.After(nil, table.Seed{i})})
		if len(through) != 1 {
			t.Fatalf("%+v go on", through)
		}
		winners[through[0].Player] = true
	}
	if len(winners) != 4 {
		t.Errorf("50 seeds chose only %v", winners)
	}
}

func TestWhoeverLastedLongerIsPlacedHigher(t *testing.T) {
	h := heatOf(0, 3)
	h.Hands = 12
	h = h.After(map[int]int{0: -95}, table.Seed{}).After(map[int]int{1: -100}, table.Seed{})
	if got := places(h); !h.Over || !slices.Equal(got, []int{3, 2, 1}) {
		t.Errorf("got %v from %+v", got, h)
	}
}

func TestTieBreakChipsPassNobodyWhenAStageIsCutShort(t *testing.T) {
	h := heatOf(2, 4).After(map[int]int{0: 50}, table.Seed{}).After(map[int]int{1: 300, 2: 200}, table.Seed{})
	var got []string
	for _, p := range AsItStands([]Heat{h}) {
		got = append(got, fmt.Sprint(p.Place, " ", p.Player, " ", p.Chips))
	}
	if want := []string{"1 p0 150", "2 p1 100", "3 p2 100", "4 p3 100"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEachPlaceIsExplained(t *testing.T) {
	tie := heatOf(1, 4).After(map[int]int{0: 50, 1: 50, 3: -100}, table.Seed{}).After(map[int]int{1: 10}, table.Seed{})
	final := heatOf(0, 3)
	final.Hands = 12
	final = final.After(map[int]int{0: -95}, table.Seed{}).After(map[int]int{1: -100}, table.Seed{})
	var got []Finish
	for _, h := range []Heat{tie, final} {
		_, placed := Outcome([]Heat{h})
		for _, p := range placed {
			got = append(got, p.Finish)
		}
	}
	want := []Finish{{TablePlace: 2, TieBreak: true}, {TablePlace: 3}, {TablePlace: 4, OutIn: 1}, {}, {OutIn: 2}, {OutIn: 1}}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
