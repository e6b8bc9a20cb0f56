package persist

import (
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

const keptName = fileName + ".format1"

// folder holds the contents of each file by its name.
type folder map[string]string

func readFolder(dir string) folder {
	files := folder{}
	for _, file := range must(os.ReadDir(dir)) {
		files[file.Name()] = string(must(os.ReadFile(filepath.Join(dir, file.Name()))))
	}
	return files
}

func (f folder) names() []string { return slices.Sorted(maps.Keys(f)) }

func wantFolder(t *testing.T, dir string, want folder) {
	t.Helper()
	if got := readFolder(dir); !maps.Equal(got, want) {
		t.Errorf("the folder holds %q, want %q with other contents", got.names(), want.names())
	}
}

// wantUpgraded requires a sound store of the latest format, with those files beside it and no other.
func wantUpgraded(t *testing.T, dir string, beside folder) {
	t.Helper()
	if audit, err := Check(File(dir), table.Shuffle); err != nil || audit.OlderFormat != 0 || audit.Players != 2 || audit.Tables != 4 {
		t.Errorf("the upgraded store gives %+v, %v", audit, err)
	}
	want := maps.Clone(beside)
	want[fileName] = readFolder(dir)[fileName]
	wantFolder(t, dir, want)
}

func beginUpgrade(dir string) *upgrade {
	return &upgrade{old: must(lock(File(dir))), path: File(dir), from: 1}
}

func TestOpenUpgradesOnceAndKeepsTheOldFile(t *testing.T) {
	dir, heard := releasedStore(t), 0
	old := readFolder(dir)[fileName]
	for range 2 {
		check(t, open(t, dir, Options{Upgraded: func(from, to int, kept string) {
			if heard++; from != 1 || to != latestFormat() || kept != filepath.Join(dir, keptName) {
				t.Errorf("upgraded from %d to %d, keeping %s", from, to, kept)
			}
		}}).Close())
	}
	if wantUpgraded(t, dir, folder{keptName: old}); heard != 1 {
		t.Errorf("heard of %d upgrades", heard)
	}
}

func TestAKillAfterAnyStepLeavesAWholeStoreAndTheNextStartFinishes(t *testing.T) {
	last := len(new(upgrade).steps())
	for taken := range last + 1 {
		dir := releasedStore(t)
		old := readFolder(dir)[fileName]
		for kill := 0; kill < 3 && readFolder(dir)[fileName] == old; kill++ {
			u := beginUpgrade(dir)
			for _, step := range u.steps()[:taken] {
				check(t, step())
			}
			check(t, u.old.Close())
		}
		files := readFolder(dir)
		if _, err := Check(File(dir), table.Shuffle); err != nil || (files[fileName] == old) != (taken < last) || len(files) > 3 {
			t.Errorf("after %d steps: %v among %q", taken, err, files.names())
		}
		check(t, open(t, dir, Options{}).Close())
		wantUpgraded(t, dir, folder{keptName: old})
	}
}

func TestAFailureAtAnyStepLeavesTheFolderAsItWas(t *testing.T) {
	errFull := errors.New("no space left")
	for _, keptAlready := range []bool{false, true} {
		dir := releasedStore(t)
		if keptAlready {
			check(t, copyDurably(File(dir), filepath.Join(dir, keptName), draftPattern))
		}
		before := readFolder(dir)
		for failing := range new(upgrade).steps() {
			u := beginUpgrade(dir)
			steps := u.steps()
			steps[failing] = func() error { return errFull }
			if err := u.run(steps); !errors.Is(err, errFull) {
				t.Errorf("step %d: got %v", failing, err)
			}
			wantFolder(t, dir, before)
		}
	}
}

func TestAFaultyMigrationIsRefusedWithoutCallingTheStoreDamaged(t *testing.T) {
	for want, rewrite := range map[string]func(*bolt.Tx) error{
		"gave up":             func(*bolt.Tx) error { return errors.New("gave up") },
		"links are missing":   func(tx *bolt.Tx) error { return tx.DeleteBucket(linksBucket) },
		"the wrong checksum":  func(tx *bolt.Tx) error { return tx.Bucket(playersBucket).Put([]byte("ada"), []byte("unsealed")) },
		`record "KXQB"`:       func(tx *bolt.Tx) error { return put(tx, tablesBucket, []byte("KXQB"), "no table") },
		`record "tournament"`: func(tx *bolt.Tx) error { return put(tx, metaBucket, tournamentKey, "no tournament") },
	} {
		t.Run(want, func(t *testing.T) {
			withMigrations(t, migration{rewrite: rewrite})
			dir := releasedStore(t)
			before := readFolder(dir)
			_, opened := Open(dir, Options{})
			_, checked := Check(File(dir), table.Shuffle)
			_, _, restored := Restore(dir, File(releasedStore(t)), table.Shuffle)
			for _, err := range []error{opened, checked, restored} {
				if err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, ErrDamaged) {
					t.Errorf("got %v", err)
				}
			}
			wantFolder(t, dir, before)
		})
	}
}

func TestAnEarlierKeptFileIsNeverOverwritten(t *testing.T) {
	dir := releasedStore(t)
	old := readFolder(dir)[fileName]
	want := folder{keptName: "last year's", keptName + "-2": old[:len(old)-1] + "!"}
	for name, contents := range want {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(contents), 0o600))
	}
	want[keptName+"-3"] = old
	for range 2 {
		check(t, os.WriteFile(File(dir), []byte(old), 0o600))
		check(t, open(t, dir, Options{}).Close())
		wantUpgraded(t, dir, want)
	}
}

func TestADamagedOldStoreIsRefusedAndLeftUntouched(t *testing.T) {
	for _, damage := range []func(*bolt.Tx) error{
		func(tx *bolt.Tx) error { return tx.Bucket(playersBucket).Put([]byte("ada"), []byte("unsealed")) },
		func(tx *bolt.Tx) error { return tx.DeleteBucket(journalBucket) },
		func(tx *bolt.Tx) error { return tx.Bucket(metaBucket).Delete(partyKey) },
	} {
		dir := releasedStore(t)
		check(t, updateFile(File(dir), damage))
		before := readFolder(dir)
		if _, err := Open(dir, Options{}); !errors.Is(err, ErrDamaged) {
			t.Errorf("got %v", err)
		}
		wantFolder(t, dir, before)
	}
}

func TestAnOldStoreThatFailsOnlyTheAuditIsUpgraded(t *testing.T) {
	dir := releasedStore(t)
	check(t, updateFile(File(dir), func(tx *bolt.Tx) error {
		return put(tx, playersBucket, []byte("ada"), playerRecord{Account: Account{Balance: 7}})
	}))
	if _, err := Check(File(dir), table.Shuffle); err == nil || !strings.Contains(err.Error(), "the balance is 7") {
		t.Errorf("the check gave %v", err)
	}
	if free := must(open(t, dir, Options{}).Player("ada")).Free(); free != 7 {
		t.Errorf("the balance is %d", free)
	}
}

func TestAStoreThatAnOlderServerHasOpenIsNotUpgraded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := releasedStore(t)
		before, server := readFolder(dir), must(bolt.Open(File(dir), 0o600, nil))
		defer server.Close()
		if _, err := Open(dir, Options{}); !errors.Is(err, ErrInUse) {
			t.Errorf("got %v", err)
		}
		wantFolder(t, dir, before)
	})
}

func TestOneOfSeveralServersThatStartAtOnceGetsTheStore(t *testing.T) {
	for range 10 {
		synctest.Test(t, func(t *testing.T) {
			dir := releasedStore(t)
			old, stores := readFolder(dir)[fileName], make([]*Store, 4)
			var starting sync.WaitGroup
			for i := range stores {
				starting.Go(func() {
					var err error
					if stores[i], err = Open(dir, Options{}); err != nil && !errors.Is(err, ErrInUse) {
						t.Error(err)
					}
				})
			}
			starting.Wait()
			stores = slices.DeleteFunc(stores, func(s *Store) bool { return s == nil })
			for _, store := range stores {
				check(t, store.Close())
			}
			if wantUpgraded(t, dir, folder{keptName: old}); len(stores) != 1 {
				t.Errorf("%d servers started", len(stores))
			}
		})
	}
}

func TestCheckingAnOldStoreWritesNothingInItsFolder(t *testing.T) {
	dir, scratch, then := releasedStore(t), t.TempDir(), time.Unix(1e9, 0)
	t.Setenv("TMPDIR", scratch)
	before := readFolder(dir)
	check(t, errors.Join(os.Chtimes(dir, then, then), os.Chmod(dir, 0o500)))
	audit, err := Check(File(dir), table.Shuffle)
	check(t, errors.Join(err, os.Chmod(dir, 0o700)))
	// The folder's time shows a write that its mode does not stop, as root's.
	if audit.OlderFormat != 1 || audit.Players != 2 || !must(os.Stat(dir)).ModTime().Equal(then) {
		t.Errorf("got %+v, or the folder was written to", audit)
	}
	wantFolder(t, dir, before)
	wantFolder(t, scratch, folder{})
}

func TestABackupOfAnOldStoreStaysOldAndRestoresUpgraded(t *testing.T) {
	source, shelf, dir := releasedStore(t), t.TempDir(), t.TempDir()
	before, backup := readFolder(source), filepath.Join(shelf, "backup.db")
	audit := must(SaveCopy(backup, table.Shuffle, func(to io.Writer) error { return Copy(File(source), to) }))
	saved := must(os.ReadFile(backup))
	if audit.OlderFormat != 1 || !maps.Equal(records(t, backup), records(t, File(source))) || len(readFolder(shelf)) != 1 {
		t.Errorf("got %+v among %q, want the old store's records alone", audit, readFolder(shelf).names())
	}
	wantFolder(t, source, before)

	if restored, _, err := Restore(dir, backup, table.Shuffle); err != nil || restored != audit || !bytes.Equal(must(os.ReadFile(backup)), saved) {
		t.Errorf("got %+v, %v, or the backup was changed", restored, err)
	}
	wantUpgraded(t, dir, folder{})
}

func TestRestoreNeverLeavesTheFolderWithoutItsStore(t *testing.T) {
	dir := releasedStore(t)
	before, errKilled := readFolder(dir), errors.New("killed")
	_, err := keepThen(File(dir), "before", func() error {
		if files := readFolder(dir); files[fileName] != before[fileName] || len(files) != 2 {
			t.Errorf("just before the replacement, the folder holds %q", files.names())
		}
		return errKilled
	})
	if wantFolder(t, dir, before); !errors.Is(err, errKilled) {
		t.Errorf("got %v", err)
	}
}
