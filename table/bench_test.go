package table_test

import (
	"encoding/binary"
	"testing"

	"github.com/blackjack/blackjack/table"
)

// BenchmarkRound is one seat's whole round: seed, shuffle, deal, play and settlement.
func BenchmarkRound(b *testing.B) {
	record := table.Record{Rules: table.Classic(), Bets: []table.Bet{{Amount: 10}}}
	for n := uint64(0); b.Loop(); n++ {
		binary.BigEndian.PutUint64(record.Secret[:], n)
		round, err := record.Replay(table.Shuffle)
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
