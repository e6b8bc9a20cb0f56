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

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/internal/shell"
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
		if files := must(os.ReadDir(string(shelf.In(dir)))); len(files) != 3+1 {
			t.Errorf("the shelf holds %v, want the snapshots and one list", files)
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

func TestSnapshotsThatAreDeletedAreTakenAgain(t *testing.T) {
	withGuard(t, func(t *testing.T, dir string, _ *Store, _ *Player) {
		check(t, os.RemoveAll(string(shelf.In(dir))))
		pass(lookEvery)
		wantChips(t, shelf.In(dir).Newest().Path, 1010)
	})
}

func TestDamageUnderARunningServerIsReportedAndPlayGoesOn(t *testing.T) {
	readsParty := func(tx *bolt.Tx) error { _, err := readParty(tx); return err }
	for name, find := range map[string]func(*Store){
		"a snapshot": func(*Store) { pass(snapshotEvery) },
		"a backup":   func(store *Store) { _ = store.WriteBackup(io.Discard) },
		"a read":     func(store *Store) { _ = store.file.view(readsParty) },
		"a write":    func(store *Store) { _ = store.writer.queue(now, nil, job{readsParty, func(bool) {}}).Wait() },
	} {
		t.Run(name, func(t *testing.T) {
			withGuard(t, func(t *testing.T, dir string, store *Store, ada *Player) {
				_, err := store.file.handle.WriteAt(bytes.ReplaceAll(must(os.ReadFile(File(dir))), []byte("host_key"), []byte("host_kez")), 0)
				check(t, err)
				if find(store); store.Safety().Repair != shell.Command("repair", dir) {
					t.Errorf("got %+v", store.Safety())
				}
				check(t, errors.Join(ada.Give(10), store.Close()))
				must(Repair(dir, table.Shuffle))
				wantChips(t, File(dir), 1020)
			})
		})
	}
}

func TestAStartWithAnOlderFileSavesTheNewerChipsBesideIt(t *testing.T) {
	withGuard(t, func(t *testing.T, dir string, store *Store, ada *Player) {
		older := must(os.ReadFile(File(dir)))
		check(t, ada.Give(10))
		killed := copyOf(t, dir)
		check(t, store.Close())
		unusedAtAStart := func(dir string) string {
			next := open(t, dir, guarded)
			check(t, next.Close())
			return next.Safety().Unused
		}
		for _, dir := range []string{dir, killed} {
			untouched := unusedAtAStart(copyOf(t, dir))
			check(t, os.WriteFile(File(dir), older, 0o600))
			wantChips(t, unusedAtAStart(dir), 1020)
			unusedAtAStart(dir)
			if wantChips(t, File(dir), 1010); untouched != "" || len(rescuedIn(dir)) != 1 {
				t.Errorf("an untouched store has %q, and two starts have left %q", untouched, rescuedIn(dir))
			}
		}
	})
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
