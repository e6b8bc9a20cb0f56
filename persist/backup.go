package persist

import (
	"fmt"
	"io"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

// WriteBackup writes a whole, consistent copy of the store. It goes through a file, because a
// transaction that waited on a slow reader would hold up writes. The store's own disk may be full.
func (s *Store) WriteBackup(to io.Writer) error {
	write := func(to io.Writer) error {
		return s.db.View(func(tx *bolt.Tx) error { return snapshotOf(tx)(to) })
	}
	draft, err := writeDraft(filepath.Dir(s.db.Path()), write)
	if err != nil {
		draft, err = writeDraft(os.TempDir(), write)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	defer os.Remove(draft)
	return bytesOf(draft)(to)
}

// Copy writes out a sound store's file, in the format that it has. It fails with [ErrInUse] while a server has that open.
func Copy(path string, to io.Writer) error {
	if err := inspect(path, func(tx *bolt.Tx) error { return snapshotOf(tx)(to) }); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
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
	return audit, renameDurably(draft, path)
}

func snapshotOf(tx *bolt.Tx) func(io.Writer) error {
	return func(to io.Writer) error {
		_, err := tx.WriteTo(to)
		return err
	}
}
