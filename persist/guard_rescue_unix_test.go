//go:build unix

package persist

import (
	"bytes"
	"errors"
	"io"
	"os"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/persist/internal/shelf"
	"github.com/blackjack/blackjack/table"
)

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
		_, _, restoring := Restore(dir, shelf.In(dir).Newest().Path, table.Shuffle)
		if _, repairing := Repair(dir, table.Shuffle); !errors.Is(restoring, ErrInUse) || !errors.Is(repairing, ErrInUse) {
			t.Errorf("under the server, a restore had %v and a repair %v", restoring, repairing)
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
			if _, err := Repair(dir, table.Shuffle); !errors.Is(err, ErrInUse) || store.Safety().Incomplete {
				t.Errorf("a repair under the server had %v, with %+v", err, store.Safety())
			}
			check(t, store.Close())
			if wantChips(t, store.Safety().SavedAs, 1010); !bytes.Equal(must(os.ReadFile(File(dir))), other) {
				t.Error("the other file was changed")
			}
		})
	}
}

// wantRescued expects a store that saves nothing more to have been rebuilt with Ada's chips.
func wantRescued(t *testing.T, store *Store, gift error) {
	t.Helper()
	check(t, store.Close())
	if s := store.Safety(); s.Mishap != WrittenOver || s.Incomplete || !errors.Is(gift, ErrNotSaved) {
		t.Fatalf("got %+v and %v", s, gift)
	}
	wantChips(t, store.Safety().SavedAs, 1010)
}

func TestAStoreThatIsWrittenOverDuringACommitDoesNotTakeTheOtherForItself(t *testing.T) {
	played, _ := playedStore(t, 5)
	other := must(os.ReadFile(File(played)))
	for _, outcome := range []error{nil, errors.New("input/output error")} {
		withGuard(t, func(t *testing.T, dir string, store *Store, ada *Player) {
			store.file.transact = func(db *bolt.DB, write func(*bolt.Tx) error) error {
				return errors.Join(db.Update(write), os.WriteFile(File(dir), other, 0o600), outcome)
			}
			if wantRescued(t, store, ada.Give(10)); !bytes.Equal(must(os.ReadFile(File(dir))), other) {
				t.Error("the other file was changed")
			}
		})
	}
}

func TestAStoreThatLosesItsPagesAndKeepsItsHeadersIsRebuiltToo(t *testing.T) {
	headers := int64(2 * os.Getpagesize())
	for _, size := range []int64{headers, 1 << 20} {
		withGuard(t, func(t *testing.T, dir string, store *Store, ada *Player) {
			check(t, errors.Join(os.Truncate(File(dir), headers), os.Truncate(File(dir), size)))
			if pass(lookEvery); size == headers && store.Safety().Mishap != WrittenOver {
				t.Error("an idle server has not noticed")
			}
			wantRescued(t, store, ada.Give(10))
		})
	}
}

func TestARescueSaysSoIfTheListOfChangesWasLostToo(t *testing.T) {
	withGuard(t, func(t *testing.T, dir string, store *Store, ada *Player) {
		list := changeListIn(dir)
		older := must(os.ReadFile(list))
		check(t, errors.Join(ada.Give(10), os.WriteFile(list, older, 0o600), os.Truncate(File(dir), 0), store.Close()))
		if wantChips(t, store.Safety().SavedAs, 1010); !store.Safety().Incomplete {
			t.Errorf("got %+v", store.Safety())
		}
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
		want := "blackjack restore --data '" + dir + "' '" + rescued.SavedAs + "'"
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

func TestARepairRetiresARescuedStoreUnlessThatHasMore(t *testing.T) {
	withGuard(t, func(t *testing.T, dir string, store *Store, _ *Player) {
		check(t, errors.Join(os.WriteFile(File(dir), []byte("a note"), 0o600), store.Close()))
		withoutList := copyOf(t, dir)
		check(t, os.Remove(changeListIn(withoutList)))
		for dir, chips := range map[string]int{dir: 1010, withoutList: 0} {
			repaired := must(Repair(dir, table.Shuffle))
			wantChips(t, File(dir), chips)
			if unused, offered := open(t, dir, guarded).Safety().Unused, chips == 0; (repaired.Restore != "") != offered || (unused != "") != offered {
				t.Errorf("with %d chips back, the repair offers %q and the next start %q", chips, repaired.Restore, unused)
			}
		}
	})
}
