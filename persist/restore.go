package persist

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

// Restore checks a backup and makes it the store in dir, in the latest format.
// It returns where the old store was kept, if there was one.
func Restore(dir, backup string, shuffle table.Shuffler) (audit Audit, kept string, err error) {
	var draft string
	path := behindLink(File(dir))
	if runsRescued(dir) {
		return Audit{}, "", errStopFirst(path)
	}
	err = inspect(backup, func(tx *bolt.Tx) (err error) {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return err
		}
		draft, audit, err = auditCopy(tx, filepath.Dir(path), shuffle)
		return err
	})
	if err != nil {
		return Audit{}, "", fmt.Errorf("%s: %w", backup, err)
	}
	defer os.Remove(draft)
	if err := updateFile(draft, redrawSecrets); err != nil {
		return audit, "", err
	}
	if kept, err = replaceStore(path, draft, "before"); err == nil {
		snapshotAfresh(dir)
		retireRescued(dir, func(rescued string) bool { return sameFile(rescued, backup) })
	}
	return audit, kept, err
}

func errStopFirst(path string) error { return fmt.Errorf("%s: %w: stop that first", path, ErrInUse) }

// redrawSecrets replaces the secrets of rounds yet to be dealt, which players have been shown since the backup.
// It shuffles their shoes too, from which players have seen more cards go.
func redrawSecrets(tx *bolt.Tx) error {
	tables, err := readTables(tx)
	for _, t := range tables {
		if t.Dealt == nil {
			_, _ = rand.Read(t.Secret[:]) // It never fails.
			t.Gone = table.Gone{}
			err = errors.Join(err, put(tx, tablesBucket, []byte(t.Code), t))
		}
	}
	return err
}

// replaceStore renames a draft over whatever is at path, and keeps that under a name that says why.
func replaceStore(path, draft, why string) (kept string, err error) {
	inheritAccess(draft, path)
	var old *bolt.DB
	if err = checkFile(path); err == nil {
		old, err = lock(path)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", renameDurably(draft, path)
	case errors.Is(err, ErrInUse):
		return "", errStopFirst(path)
	case err != nil: // No server can start from it, so it needs no lock.
		return keepThen(path, why, func() error { return renameDurably(draft, path) })
	}
	defer old.Close()
	return keepThen(path, why, func() error { return replaceLocked(old, draft) })
}

// keepThen gives a store a second name before it is replaced. Were it moved, a crash could leave the folder without a store.
func keepThen(path, why string, replace func() error) (kept string, err error) {
	kept = besideName(path, why)
	// A link keeps even a file that cannot be read, but a memory stick has no links.
	if os.Link(path, kept) != nil {
		if err := copyDurably(path, kept, draftPattern); err != nil {
			return "", fmt.Errorf("cannot keep the old store, so move it away: %w", err)
		}
	}
	if err := replace(); err != nil {
		return "", errors.Join(err, os.Remove(kept))
	}
	return kept, nil
}

// inheritAccess opens a draft to the same people as the file that it will replace, if there is one.
func inheritAccess(draft, path string) {
	old, err := os.Stat(path)
	if err != nil {
		return
	}
	if file, err := os.Open(draft); err == nil {
		copyAccess(old, file)
		_ = file.Close() // Nothing was written.
	}
}
