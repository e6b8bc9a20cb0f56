package persist

import (
	"errors"
	"os"
	"runtime"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const lockTimeout = time.Second

// lock opens an inspected store for writing, which changes nothing in it and keeps every other process out.
func lock(path string) (*bolt.DB, error) {
	before, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: lockTimeout})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return nil, ErrInUse
	}
	if err != nil {
		return nil, err
	}
	// Whoever had the lock may have replaced the file that was waited for.
	if after, err := os.Stat(path); err != nil || !os.SameFile(before, after) {
		return nil, errors.Join(ErrInUse, db.Close())
	}
	return db, nil
}

// inUse reports whether a server has that store open.
func inUse(path string) bool {
	db, err := bolt.Open(path, 0, &bolt.Options{ReadOnly: true, Timeout: time.Nanosecond})
	if err == nil {
		_ = db.Close() // It was only read.
	}
	return errors.Is(err, bolterrors.ErrTimeout)
}

// replaceLocked renames a draft over a locked store, which no server can take meanwhile.
func replaceLocked(db *bolt.DB, draft string) error {
	path := db.Path()
	// Windows replaces no file that is open. So it also refuses if a server takes the store in between.
	if runtime.GOOS == "windows" {
		if err := db.Close(); err != nil {
			return err
		}
	}
	return renameDurably(draft, path)
}
