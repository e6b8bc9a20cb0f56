package persist

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

// draftPattern names copies that are not finished. Open clears away any that a crash left.
const draftPattern = ".blackjack-draft-*"

// WriteBackup writes a whole, consistent copy of the store. It goes through a file, because a
// transaction that waited on a slow reader would hold up writes. The store's own disk may be full.
func (s *Store) WriteBackup(to io.Writer) error {
	snapshot := func(to io.Writer) error {
		return s.db.View(func(tx *bolt.Tx) error {
			_, err := tx.WriteTo(to)
			return err
		})
	}
	draft, err := writeDraft(filepath.Dir(s.db.Path()), snapshot)
	if err != nil {
		draft, err = writeDraft(os.TempDir(), snapshot)
	}
	if err != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	defer os.Remove(draft)
	copied, err := os.Open(draft)
	if err != nil {
		return err
	}
	defer copied.Close()
	_, err = io.Copy(to, copied)
	return err
}

// Copy writes out a sound store's file. It fails with [ErrInUse] while a server has that open.
func Copy(path string, to io.Writer) error {
	err := inspect(path, func(tx *bolt.Tx) error {
		_, err := tx.WriteTo(to)
		return err
	})
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

// SaveCopy makes a new file of what write gives. The file appears only once it is whole, on disk and checked.
func SaveCopy(path string, shuffle table.Shuffler, write func(io.Writer) error) (Audit, error) {
	if _, err := os.Lstat(path); err == nil {
		return Audit{}, fmt.Errorf("%s exists already: choose another name", path)
	}
	draft, err := writeDraft(filepath.Dir(path), write)
	if err != nil {
		return Audit{}, err
	}
	defer os.Remove(draft)
	audit, err := auditFile(draft, shuffle)
	if err != nil {
		return Audit{}, fmt.Errorf("the copy failed its check, and was not kept: %w", err)
	}
	return audit, renameDurably(draft, path)
}

func writeDraft(dir string, write func(io.Writer) error) (path string, err error) {
	file, err := os.CreateTemp(dir, draftPattern)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return "", fmt.Errorf("cannot write in %s: %w", dir, failed.Err)
	}
	if err := errors.Join(write(file), file.Sync(), file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}

func removeDrafts(dir string) {
	drafts, _ := fs.Glob(os.DirFS(dir), draftPattern)
	for _, name := range drafts {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(dir, name)) // It only takes up room.
		}
	}
}

// Restore checks a backup and makes it the store in dir. It returns where the old store was kept, if there was one.
func Restore(dir, backup string, shuffle table.Shuffler) (audit Audit, kept string, err error) {
	path := File(dir)
	if audit, err = Check(backup, shuffle); err != nil {
		return audit, "", err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return audit, "", err
	}
	draft, err := writeDraft(dir, func(to io.Writer) error { return Copy(backup, to) })
	if err != nil {
		return audit, "", err
	}
	defer os.Remove(draft)
	if err := updateFile(draft, redrawSecrets); err != nil {
		return audit, "", err
	}
	switch err := inspect(path, func(*bolt.Tx) error { return nil }); {
	case errors.Is(err, ErrInUse):
		return audit, "", fmt.Errorf("%s: %w: stop that first", path, err)
	case !errors.Is(err, fs.ErrNotExist):
		kept = fmt.Sprintf("%s.before-%s-%.4s", path, time.Now().Format("20060102-150405"), rand.Text())
		if err := os.Rename(path, kept); err != nil {
			return audit, "", err
		}
	}
	return audit, kept, renameDurably(draft, path)
}

// redrawSecrets replaces the secrets of rounds yet to be dealt, which players have been shown since the backup.
func redrawSecrets(tx *bolt.Tx) error {
	tables, err := readTables(tx)
	for _, t := range tables {
		if t.Dealt == nil {
			_, _ = rand.Read(t.Secret[:]) // It never fails.
			err = errors.Join(err, put(tx, tablesBucket, []byte(t.Code), t))
		}
	}
	return err
}
