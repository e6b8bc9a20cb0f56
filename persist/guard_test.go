package persist

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/blackjack/blackjack/persist/internal/shelf"
	"github.com/blackjack/blackjack/table"
)

// withGuard runs a scene in fake time, with a store in which Ada has 1010 chips and that has had its first snapshot.
func withGuard(t *testing.T, scene func(t *testing.T, dir string, store *Store, ada *Player)) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		store := open(t, dir, guarded)
		synctest.Wait()
		ada := must(store.Player("ada"))
		check(t, ada.Give(10))
		scene(t, dir, store, ada)
	})
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func wantChips(t *testing.T, path string, want int) {
	t.Helper()
	if audit, err := Check(path, table.Shuffle); err != nil || audit.Chips != want {
		t.Errorf("%s has %d chips, %v, want %d", filepath.Base(path), audit.Chips, err, want)
	}
}

func TestSnapshotsAreTakenAtTheStartWhileAnythingChangesAndAtTheStop(t *testing.T) {
	withGuard(t, func(t *testing.T, dir string, store *Store, ada *Player) {
		want := func(count, chips int) {
			t.Helper()
			snapshots := shelf.In(dir).Snapshots()
			if wantChips(t, snapshots[0].Path, chips); len(snapshots) != count || !store.Safety().Snapshot.Equal(snapshots[0].Taken) {
				t.Errorf("got %+v and %+v, want %d", snapshots, store.Safety(), count)
			}
		}
		pass(snapshotEvery - time.Second)
		want(1, 0)
		pass(time.Second)
		want(2, 1010)
		pass(3 * snapshotEvery)
		want(2, 1010)
		check(t, errors.Join(ada.Give(10), store.Close()))
		want(3, 1020)
		if files := must(os.ReadDir(string(shelf.In(dir)))); len(files) != 3 {
			t.Errorf("the shelf holds %v", files)
		}
	})
}

func TestASnapshotThatFailsDisturbsNothingAndIsTriedAgain(t *testing.T) {
	withGuard(t, func(t *testing.T, dir string, store *Store, ada *Player) {
		folder := string(shelf.In(dir))
		check(t, errors.Join(os.RemoveAll(folder), os.WriteFile(folder, nil, 0o600)))
		pass(snapshotEvery)
		if err := ada.Give(10); err != nil || !store.Healthy() || !store.Safety().SnapshotFailed {
			t.Errorf("got %v and %+v", err, store.Safety())
		}
		check(t, os.Remove(folder))
		pass(snapshotRetry)
		if wantChips(t, shelf.In(dir).Snapshots()[0].Path, 1020); store.Safety().SnapshotFailed {
			t.Error("the failure is still shown")
		}
	})
}

func TestAnErasedNameIsInNoLaterBackupOrSnapshot(t *testing.T) {
	e := newEvening(t, 1)
	e.play(60)
	leaver := e.guests[0]
	leaver.SetName(strings.Repeat("Zebediah", 10_000)) // It leaves more freed pages than the next commits use.
	check(t, errors.Join(leaver.Give(10), leaver.Erase()))
	var live, cold bytes.Buffer
	check(t, errors.Join(e.store.WriteBackup(&live), e.store.Close(), Copy(File(e.dir), &cold)))
	if !bytes.Contains(must(os.ReadFile(File(e.dir))), []byte("Zebediah")) {
		t.Fatal("no freed page has the name, so this shows nothing")
	}
	copies := readFolder(string(shelf.In(e.dir)))
	copies["the live backup"], copies["the cold backup"] = live.String(), cold.String()
	for name, contents := range copies {
		if strings.Contains(contents, "Zebediah") {
			t.Errorf("%s has the name", name)
		}
	}
	wantRecords(t, records(t, File(storeOf(t, live.Bytes()))), records(t, File(e.dir)))
}

func TestAStoreThatIsDeletedOrMovedIsWrittenBack(t *testing.T) {
	for name, harm := range map[string]func(dir string) error{
		"deleted":         func(dir string) error { return os.Remove(File(dir)) },
		"moved":           func(dir string) error { return os.Rename(File(dir), File(dir)+".old") },
		"with its folder": os.RemoveAll,
	} {
		t.Run(name, func(t *testing.T) {
			withGuard(t, func(t *testing.T, dir string, store *Store, ada *Player) {
				check(t, harm(dir))
				pass(lookEvery)
				if s := store.Safety(); s.Mishap != Deleted || s.SavedAs != File(dir) || !inUse(File(dir)) {
					t.Errorf("got %+v", s)
				}
				wantChips(t, shelf.In(dir).Snapshots()[0].Path, 1010)
				check(t, errors.Join(ada.Give(10), store.Close()))
				wantChips(t, File(dir), 1020)
			})
		})
	}
}

func TestAStoreThatIsReplacedGoesOnBesideTheOtherFile(t *testing.T) {
	withGuard(t, func(t *testing.T, dir string, store *Store, ada *Player) {
		const other = "someone else's file"
		check(t, os.Rename(File(storeOf(t, []byte(other))), File(dir)))
		check(t, ada.Give(10))
		pass(time.Minute)
		s := store.Safety()
		if _, err := Open(dir, Options{}); s.Mishap != Replaced || len(rescuedIn(dir)) != 1 || !errors.Is(err, ErrInUse) {
			t.Fatalf("got %+v among %q, and a second server had %v", s, rescuedIn(dir), err)
		}
		wantChips(t, File(storeOf(t, must(os.ReadFile(s.SavedAs)))), 1020)
		if string(must(os.ReadFile(File(dir)))) != other {
			t.Error("the other file was changed")
		}

		check(t, os.Remove(File(dir)))
		check(t, errors.Join(ada.Give(10), store.Close()))
		if wantChips(t, File(dir), 1030); len(rescuedIn(dir)) != 0 {
			t.Errorf("%q is left, and out of date", rescuedIn(dir))
		}
	})
}

func TestAStoreThatIsWrittenOverStopsAndIsRebuiltBesideIt(t *testing.T) {
	played, _ := playedStore(t, 2)
	for _, other := range [][]byte{nil, []byte("a note"), must(os.ReadFile(File(played)))} {
		withGuard(t, func(t *testing.T, dir string, store *Store, ada *Player) {
			check(t, os.WriteFile(File(dir), other, 0o600))
			_, _ = ada.History(1) // It must not bring the program down.
			pass(lookEvery)
			gift, backup := ada.Give(10), store.WriteBackup(io.Discard)
			if s := store.Safety(); s.Mishap != WrittenOver || !errors.Is(gift, ErrNotSaved) || backup == nil {
				t.Fatalf("got %+v, %v and %v", s, gift, backup)
			}
			check(t, store.Close())
			if wantChips(t, store.Safety().SavedAs, 1010); !bytes.Equal(must(os.ReadFile(File(dir))), other) {
				t.Error("the other file was changed")
			}
		})
	}
}

func TestANewStoreSetsTheOldOnesSnapshotsAside(t *testing.T) {
	withGuard(t, func(t *testing.T, dir string, store *Store, _ *Player) {
		check(t, errors.Join(store.Close(), os.Remove(File(dir))))
		pass(30 * 24 * time.Hour)
		fresh := open(t, dir, guarded)
		check(t, fresh.Close())
		wantChips(t, fresh.Safety().Unused, 1010)
		wantChips(t, shelf.In(dir).Snapshots()[0].Path, 0)
	})
}

func TestAStoreThatCannotBeWrittenBackSavesNothingMoreAndEndsInTheTemporaryFolder(t *testing.T) {
	elsewhere := t.TempDir()
	t.Setenv("TMPDIR", elsewhere)
	withGuard(t, func(t *testing.T, dir string, store *Store, ada *Player) {
		check(t, errors.Join(os.RemoveAll(dir), os.WriteFile(dir, nil, 0o600)))
		if err := ada.Give(10); !errors.Is(err, ErrNotSaved) || store.Healthy() {
			t.Errorf("got %v", err)
		}
		check(t, store.Close())
		wantChips(t, rescuedIn(elsewhere)[0], 1010)
	})
}

func TestARescuedStoreIsOfferedUntilItIsRestored(t *testing.T) {
	other, _ := playedStore(t, 2)
	withGuard(t, func(t *testing.T, dir string, store *Store, _ *Player) {
		check(t, errors.Join(os.Rename(File(other), File(dir)), store.Close()))
		rescued := store.Safety()
		next := open(t, dir, guarded)
		check(t, next.Close())
		want := `blackjack restore --data "` + dir + `" "` + rescued.SavedAs + `"`
		if repaired := must(Repair(dir, winningShoe)); rescued.Restore != want || next.Safety().Restore != want || repaired.Restore != want {
			t.Errorf("got %+v, then %+v and %+v", rescued, next.Safety(), repaired)
		}
		_, _, err := Restore(dir, rescued.SavedAs, table.Shuffle)
		check(t, err)
		wantChips(t, File(dir), 1010)
		if safety := open(t, dir, guarded).Safety(); safety.Unused != "" || safety.Restore != "" {
			t.Errorf("after the restore: %+v", safety)
		}
	})
}
