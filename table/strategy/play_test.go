package strategy

import (
	"encoding/binary"
	"flag"
	"fmt"
	"math"
	"testing"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
)

var rounds = flag.Int("rounds", 50_000, "how many rounds to play for each rule set")

var randomRules = flag.Uint64("random-rules", 3, "how many seeded random rule sets to play as well")

func seedOf(n int) (seed table.Seed) {
	binary.BigEndian.PutUint64(seed[:], uint64(n))
	return seed
}

func playOut(t testing.TB, s *Solution, round *table.Round, funds int) {
	for seat, waiting := round.Next(); waiting; seat, waiting = round.Next() {
		if err := round.Apply(s.Play(round, seat, funds)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEngineLandsOnTheEdge(t *testing.T) {
	const bet = 10
	all := map[string]table.Rules{}
	for _, name := range everyKind {
		all[name] = rulesOf(t, name)
	}
	for seed := range *randomRules {
		all[fmt.Sprint("random ", seed)] = tabletest.RandomRules(seed)
	}
	for name, rules := range all {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rules.Jackpot, rules.MinBet = false, bet
			s, bets := solved(rules), []table.Bet{{Amount: bet}}
			var sum, squares float64
			for i := range *rounds {
				round, err := table.Deal(rules, 0, bets, table.Shuffle(seedOf(i), rules.Decks))
				if err != nil {
					t.Fatal(err)
				}
				playOut(t, s, round, table.StartingChips)
				loss := -100 * float64(round.Result().Seats[0].Net()) / bet
				sum, squares = sum+loss, squares+loss*loss
			}
			n := float64(*rounds)
			edge := sum / n
			standardError := math.Sqrt((squares/n - edge*edge) / n)
			t.Logf("%d rounds: %.4f%% ± %.4f, solved %.4f%%", *rounds, edge, standardError, s.EdgePercent())
			if !(math.Abs(edge-s.EdgePercent()) <= 3*standardError) {
				t.Error("that is more than three standard errors apart")
			}
		})
	}
}
