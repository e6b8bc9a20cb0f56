package hub

import (
	"testing"
	"time"

	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
)

func TestShowingARoundInPlayAllocatesNothing(t *testing.T) {
	store, err := persist.Open(t.TempDir(), persist.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	var shoe tabletest.Stacker
	shoe.Stack("9H 8H TS 7D 7C 8S")
	saved := persist.Table{
		Code: "MAIN", Rules: table.Classic(), Round: 1,
		Seats: []persist.Seat{{Seat: 0, Player: "ada"}, {Seat: 1, Player: "ben"}},
		Dealt: &table.Record{Rules: table.Classic(), Bets: []table.Bet{{Seat: 0, Player: "ada", Amount: 10}, {Seat: 1, Player: "ben", Amount: 10}}},
	}
	g, err := restore(Config{Store: store, Shuffle: shoe.Shuffle}.WithDefaults(), saved, &saver{store: store}, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer g.stop()
	// The solver's allocations would be counted. It does not run if another test has solved these rules.
	if g.coach.arriving != nil {
		g.coach.take(<-g.coach.arriving)
	}

	allocations := testing.AllocsPerRun(10, func() {
		shared := g.shared(time.Now())
		if shared.Turn == nil || g.summary().People != 2 || g.you(g.seating.seats[0].owner).Moves == nil || g.you(g.seating.seats[1].owner).Upcoming == nil {
			t.Fatal("the round is not in play")
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
