package persist

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

// WriteBackup writes a whole, consistent copy of the store, with nothing in it that was deleted.
func (s *Store) WriteBackup(to io.Writer) error {
	s.flush() // A table may have yet to save that it has forgotten someone.
	// The store's own disk may be full.
	err := sendDraft(to, s.file.compact, s.dir, os.TempDir())
	s.guard.noteDamage(err)
	return err
}

// Copy is [Store.WriteBackup] for a sound store's file, in the format that it has. It fails with [ErrInUse] while a server has that open.
func Copy(path string, to io.Writer) error {
	err := inspect(path, func(tx *bolt.Tx) error {
		return sendDraft(to, func(dir string) (string, error) { return compact(tx, dir, draftPattern, nil) }, os.TempDir(), filepath.Dir(path))
	})
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// sendDraft writes out a draft from the first of the folders in which one can be made.
func sendDraft(to io.Writer, draftIn func(dir string) (string, error), dirs ...string) (err error) {
	for _, dir := range dirs {
		var draft string
		if draft, err = draftIn(dir); err == nil {
			defer os.Remove(draft)
			return bytesOf(draft)(to)
		}
		if errors.Is(err, ErrDamaged) {
			return err
		}
	}
	return fmt.Errorf("%w: %w", ErrNotSaved, err)
}

// SaveCopy makes a new file of what write gives. The file appears only once it is whole, on disk and checked.
func SaveCopy(path string, shuffle table.Shuffler, write func(io.Writer) error) (Audit, error) {
	if exists(path) {
		return Audit{}, fmt.Errorf("%s exists already: choose another name", path)
	}
	draft, err := writeDraft(filepath.Dir(path), write)
	if err != nil {
		return Audit{}, err
	}
	defer os.Remove(draft)
	audit, err := auditFile(draft, filepath.Dir(path), shuffle)
	if err != nil {
		return Audit{}, fmt.Errorf("the copy failed its check, and was not kept: %w", err)
	}
	return audit, nameDraft(draft, path)
}
