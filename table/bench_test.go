package table_test

import (
	"encoding/binary"
	"testing"

	"github.com/blackjack/blackjack/table"
)

// BenchmarkRound is one seat's whole round from its seed: shuffle, deal, play and settlement.
func BenchmarkRound(b *testing.B) {
	rules, bets := table.Classic(), []table.Bet{{Amount: 10}}
	var seed table.Seed
	for n := uint64(0); b.Loop(); n++ {
		binary.BigEndian.PutUint64(seed[:], n)
		round, err := table.Deal(rules, 0, bets, table.Shuffle(seed, rules.Decks))
		for err == nil && !round.Over() {
			play := round.Default(0)
			if len(round.Plays()) == 0 && play.Move == table.Stand && n%2 == 0 {
				play.Move = table.Hit
			}
			err = round.Apply(play)
		}
		if err != nil || len(round.Result().Seats) != 1 {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "rounds/s")
}
