package persist

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"
)

func TestCommitsKeepApartOnlyForASecondAfterOneThatServedManyTables(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := open(t, t.TempDir(), Options{})
		saveTogether := func(tables int) {
			var commit *Commit
			for n := range tables {
				commit = store.SaveTableSoon(Table{Code: strconv.Itoa(n)})
			}
			check(t, commit.Wait())
		}
		expectWait := func(when string, want time.Duration) {
			t.Helper()
			asked := time.Now()
			check(t, store.SaveTable(Table{Code: "AAAA"}).Wait())
			if got := time.Since(asked); got != want {
				t.Errorf("%s, a save waited %v, want %v", when, got, want)
			}
		}

		saveTogether(busyTables - 1)
		expectWait("after a small commit", 0)

		saveTogether(busyTables)
		for range time.Second / busyGap {
			expectWait("within a second of a large commit", busyGap)
		}
		expectWait("a second after it", 0)
	})
}
