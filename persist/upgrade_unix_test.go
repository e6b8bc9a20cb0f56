//go:build unix

package persist

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

func TestAnUpgradeKeepsTheStoresOwnerAndMode(t *testing.T) {
	for _, mode := range []os.FileMode{0o600, 0o640} {
		dir, uid, gid := releasedStore(t), os.Getuid(), os.Getgid()
		if uid == 0 {
			uid, gid = 65532, 65532 // Only root can give a file away.
		}
		check(t, errors.Join(os.Chown(File(dir), uid, gid), os.Chmod(File(dir), mode)))
		open(t, dir, Options{})
		for _, name := range []string{fileName, keptName} {
			info := must(os.Stat(filepath.Join(dir, name)))
			if owner := info.Sys().(*syscall.Stat_t); info.Mode() != mode || int(owner.Uid) != uid || int(owner.Gid) != gid {
				t.Errorf("%s is %v of %d:%d, want %v of %d:%d", name, info.Mode(), owner.Uid, owner.Gid, mode, uid, gid)
			}
		}
	}
}

func TestAStoreBehindALinkIsUpgradedWhereItIs(t *testing.T) {
	elsewhere, dir := releasedStore(t), t.TempDir()
	old := readFolder(elsewhere)[fileName]
	check(t, os.Symlink(File(elsewhere), File(dir)))
	check(t, open(t, dir, Options{}).Close())
	wantUpgraded(t, elsewhere, folder{keptName: old})
	wantUpgraded(t, dir, folder{})
}

func TestAStoreBehindALinkIsRepairedAndRestoredWhereItIs(t *testing.T) {
	elsewhere, _ := playedStore(t, 2)
	dir := t.TempDir()
	check(t, os.Symlink(File(elsewhere), File(dir)))
	editFile(t, dir, func(file []byte) { file[20] ^= 1 })
	kept := must(Repair(dir, winningShoe)).Kept
	_, before, err := Restore(dir, File(copyOf(t, elsewhere)), winningShoe)
	if check(t, err); must(os.Readlink(File(dir))) != File(elsewhere) || filepath.Dir(kept) != elsewhere || filepath.Dir(before) != elsewhere {
		t.Errorf("the old files are %s and %s", kept, before)
	}
}

func TestAnOlderServerThatWaitsForTheLockNeverGetsTheReplacedFile(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := releasedStore(t)
		u, waited := beginUpgrade(dir), make(chan error)
		go func() {
			_, err := bolt.Open(File(dir), 0o600, &bolt.Options{Timeout: time.Second})
			waited <- err
		}()
		synctest.Wait()
		check(t, u.run(u.steps()))
		if err := <-waited; !errors.Is(err, bolterrors.ErrTimeout) {
			t.Errorf("got %v", err)
		}
		time.Sleep(2 * lockTimeout)
		if _, err := u.old.Begin(false); !errors.Is(err, bolterrors.ErrDatabaseNotOpen) {
			t.Errorf("the replaced file is still held: %v", err)
		}
	})
}

func TestALockThatWasWaitedForIsNoGoodOnceTheFileIsReplaced(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := releasedStore(t)
		u, waited := beginUpgrade(dir), make(chan error)
		go func() {
			_, err := lock(File(dir))
			waited <- err
		}()
		synctest.Wait()
		check(t, errors.Join(u.copy(), u.replace(), u.old.Close()))
		if err := <-waited; !errors.Is(err, ErrInUse) {
			t.Errorf("got %v", err)
		}
	})
}
