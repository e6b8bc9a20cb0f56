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

var fullTables = flag.Int("full-tables", 100_000, "how many rounds to play at a full table that plays at once")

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
	for _, name := range append(everyKind, "classic double_on=10-11", "classic resplit_aces=true max_hands=4") {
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
			var loss sample
			for i := range *rounds {
				loss.add(-100 * float64(playedRound(t, s, rules, bets, i).Net()) / bet)
			}
			loss.mustAverage(t, s.EdgePercent())
		})
	}
}

// A round's seats share the dealer, so the round is the sample and not the seat.
func TestAFullTableAtOnceLandsOnTheEdges(t *testing.T) {
	const bet = 10
	rules, bets := table.Classic(), make([]table.Bet, table.Seats)
	rules.Play, rules.SideBets = table.AtOnce, true
	for seat := range bets {
		bets[seat] = table.Bet{Seat: seat, Amount: bet, Side: table.SideBets{Pair: bet, Trio: bet}}
	}
	s, losses := solved(rules), map[table.StakeKind]*sample{table.OnHand: {}, table.OnPair: {}, table.OnTrio: {}}
	for i := range *fullTables {
		nets := map[table.StakeKind]int{}
		for _, stake := range playedRound(t, s, rules, bets, i) {
			nets[stake.Kind] += stake.Net
		}
		for kind, loss := range losses {
			loss.add(-100 * float64(nets[kind]) / (table.Seats * bet))
		}
	}
	losses[table.OnHand].mustAverage(t, s.EdgePercent())
	for _, side := range s.SideBets() {
		losses[side.Kind].mustAverage(t, side.EdgePercent)
	}
}

func playedRound(t *testing.T, s *Solution, rules table.Rules, bets []table.Bet, seed int) table.Stakes {
	round, err := table.Deal(rules, 0, bets, table.Shuffle(seedOf(seed), rules.Decks))
	if err != nil {
		t.Fatal(err)
	}
	playOut(t, s, round, table.StartingChips)
	return round.Result().Stakes(bets)
}

type sample struct{ n, sum, squares float64 }

func (s *sample) add(percent float64) {
	s.n, s.sum, s.squares = s.n+1, s.sum+percent, s.squares+percent*percent
}

func (s *sample) mustAverage(t *testing.T, solved float64) {
	t.Helper()
	mean := s.sum / s.n
	standardError := math.Sqrt((s.squares/s.n - mean*mean) / s.n)
	t.Logf("%.0f rounds: %.4f%% ± %.4f, solved %.4f%%", s.n, mean, standardError, solved)
	if !(math.Abs(mean-solved) <= 3*standardError) {
		t.Error("that is more than three standard errors apart")
	}
}
