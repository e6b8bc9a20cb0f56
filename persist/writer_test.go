package persist

import (
	"errors"
	"strconv"
	"sync/atomic"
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

func TestHealthFollowsTheDiskWithNoTableToRetry(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var full, hanging atomic.Bool
		store := open(t, t.TempDir(), Options{BeforeCommit: func() error {
			if hanging.Load() {
				time.Sleep(2 * stallTime)
			}
			if full.Load() {
				return errors.New("no space left")
			}
			return nil
		}})
		healthyAfter := func(d time.Duration, want bool) {
			t.Helper()
			if time.Sleep(d); store.Healthy() != want {
				t.Errorf("want healthy = %t", want)
			}
		}
		full.Store(true)
		store.flush()
		healthyAfter(0, false)
		healthyAfter(probeAfter, false)
		full.Store(false)
		healthyAfter(probeAfter, true)
		hanging.Store(true)
		store.SaveTable(Table{Code: "AAAA"})
		healthyAfter(stallTime+time.Second, false)
		healthyAfter(stallTime, true)
	})
}
