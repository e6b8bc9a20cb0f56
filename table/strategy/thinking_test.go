package strategy

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/blackjack/blackjack/table"
)

// BenchmarkThinking reports how long a full table's round lasts at each pace if only thought takes time,
// at 3 to 6 seconds for each bet, insurance and move. It gives in moments what a browser needs days to average.
func BenchmarkThinking(b *testing.B) {
	rules, bets := table.Classic(), make([]table.Bet, table.Seats)
	for seat := range bets {
		bets[seat] = table.Bet{Seat: seat, Amount: rules.MinBet}
	}
	s, random := solved(rules), rand.New(rand.NewPCG(1, 2))
	thought := func() float64 { return 3 + 3*random.Float64() }
	var inTurn, atOnce sample
	for b.Loop() {
		round, err := table.Deal(rules, 0, bets, table.Shuffle(seedOf(int(inTurn.n)), rules.Decks))
		if err != nil {
			b.Fatal(err)
		}
		var betting, insuring, moving [table.Seats]float64
		var allMoves float64
		for seat := range betting {
			betting[seat] = thought()
		}
		for seat, waiting := round.Next(); waiting; seat, waiting = round.Next() {
			if seconds := thought(); round.Phase() == table.Insurance {
				insuring[seat] = seconds
			} else {
				moving[seat] += seconds
				allMoves += seconds
			}
			if err := round.Apply(s.Play(round, seat, table.StartingChips)); err != nil {
				b.Fatal(err)
			}
		}
		together := slices.Max(betting[:]) + slices.Max(insuring[:])
		inTurn.add(together + allMoves)
		atOnce.add(together + slices.Max(moving[:]))
	}
	b.ReportMetric(inTurn.sum/inTurn.n, "s/round-in-turn")
	b.ReportMetric(atOnce.sum/atOnce.n, "s/round-at-once")
}
