package persist

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	bolt "go.etcd.io/bbolt"
)

// A draft is a file that gets its real name only once it is whole and on disk.

const (
	draftPattern = ".blackjack-draft-*"
	// draftLife is longer than any command needs its draft. Open clears away older ones, which a crash left.
	draftLife = time.Hour
)

func writeDraft(dir string, write func(io.Writer) error) (path string, err error) {
	return newDraft(dir, draftPattern, func(file *os.File) error { return write(file) })
}

// draftCopy makes a draft beside a file, with the same bytes and open to the same people.
func draftCopy(path, pattern string) (draft string, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", err
	}
	return newDraft(filepath.Dir(path), pattern, func(file *os.File) error {
		copyAccess(info, file)
		return bytesOf(path)(file)
	})
}

func newDraft(dir, pattern string, fill func(*os.File) error) (path string, err error) {
	file, err := os.CreateTemp(dir, pattern)
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return "", fmt.Errorf("cannot write in %s: %w", dir, failed.Err)
	}
	if err := errors.Join(fill(file), file.Sync(), file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}

func copyDurably(from, to, pattern string) error {
	draft, err := draftCopy(from, pattern)
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	return renameDurably(draft, to)
}

func updateFile(path string, update func(*bolt.Tx) error) error {
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: lockTimeout})
	if err != nil {
		return err
	}
	return errors.Join(db.Update(update), db.Close())
}

func renameDurably(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	syncFolderOf(to)
	return nil
}

// nameDraft is [renameDurably] that overwrites nothing, and fails with [fs.ErrExist] instead.
func nameDraft(draft, to string) error {
	switch err := os.Link(draft, to); {
	case err == nil:
		_ = os.Remove(draft) // One that stays is cleared away later.
		syncFolderOf(to)
		return nil
	case exists(to):
		return fmt.Errorf("%s: %w", to, fs.ErrExist)
	default:
		return renameDurably(draft, to) // A memory stick has no links.
	}
}

// removeDrafts reports no failure, since a draft that stays only takes up space.
func removeDrafts(dir, pattern string, abandoned func(fs.FileInfo) bool) {
	drafts, _ := fs.Glob(os.DirFS(dir), pattern)
	for _, name := range drafts {
		if info, err := os.Stat(filepath.Join(dir, name)); err == nil && abandoned(info) {
			_ = os.Remove(filepath.Join(dir, name))
		}
	}
}

func always(fs.FileInfo) bool { return true }

func outlived(draft fs.FileInfo) bool { return time.Since(draft.ModTime()) > draftLife }
