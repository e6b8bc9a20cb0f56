package persist

import (
	"slices"
	"testing"
	"testing/synctest"

	"github.com/blackjack/blackjack/table"
)

func TestMovesOutliveTheJournalStartingAgainAndReachOnlyTheirOwnRound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		store := open(t, dir, Options{})
		hits := func(n int) []table.Play { return slices.Repeat([]table.Play{{Move: table.Hit}}, n) }
		dealt := func(code string, secret byte, decision int) {
			check(t, store.SaveTable(Table{Code: code, Secret: table.Secret{secret}, Decision: decision, Dealt: &table.Record{}}).Wait())
		}
		move := func(code string, n int) {
			check(t, store.SaveMovesSoon(code, Moves{Secret: table.Secret{1}, Decision: 1 + n, Plays: hits(n)}).Wait())
		}
		for _, code := range []string{"BUSY", "IDLE", "RECOVERED", "REUSED"} {
			dealt(code, 1, 1)
			move(code, 2)
		}
		for n := range 2*journalLength + 10 {
			move("BUSY", n%9)
		}
		move("BUSY", 5)
		move("RECOVERED", 3)
		dealt("RECOVERED", 1, 1000)
		move("REUSED", 3)
		dealt("REUSED", 2, 1)
		if records := keysIn(store, journalBucket); records > journalLength {
			t.Errorf("the journal has %d records", records)
		}
		check(t, store.Close())

		var got []int
		for _, saved := range must(open(t, dir, Options{}).RecoverTables()) {
			got = append(got, len(saved.Dealt.Plays), saved.Decision-decisionsPerRound)
		}
		if want := []int{5, 6, 2, 3, 0, 1000, 0, 1}; !slices.Equal(got, want) {
			t.Errorf("moves and decisions: got %v, want %v", got, want)
		}
	})
}
