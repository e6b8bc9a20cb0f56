package persist

import (
	"errors"
	"io"
	"os"

	bolt "go.etcd.io/bbolt"
)

// compactBatch is the bytes of records that a copy holds in memory at a time.
const compactBatch = 1 << 20

// compact makes a checked draft in dir of a sound store's records. Its freed pages, which still hold what was deleted, stay behind.
func compact(from *bolt.DB, dir, pattern string) (draft string, err error) {
	return newDraft(dir, pattern, func(file *os.File) error {
		to, err := openScratch(file.Name())
		if err != nil {
			return err
		}
		var size int64
		err = errors.Join(bolt.Compact(to, from, compactBatch), to.View(func(tx *bolt.Tx) error { size = tx.Size(); return nil }), to.Close())
		if err != nil {
			return err
		}
		return errors.Join(file.Truncate(size), checkFile(file.Name()))
	})
}

// openScratch opens a file that a crash may spoil, since it has no name yet.
func openScratch(path string) (*bolt.DB, error) {
	return bolt.Open(path, 0o600, &bolt.Options{NoSync: true, NoGrowSync: true, Timeout: lockTimeout})
}

// compact works from a plain copy, which is quick to make: a commit that needs a larger file waits for every reader.
func (f *liveFile) compact(dir string) (draft string, err error) {
	plain, err := os.CreateTemp(dir, draftPattern)
	if err != nil {
		return "", err
	}
	defer os.Remove(plain.Name())
	if err := errors.Join(f.view(func(tx *bolt.Tx) error { return pagesOf(tx)(plain) }), plain.Close()); err != nil {
		return "", err
	}
	err = inspect(plain.Name(), func(tx *bolt.Tx) (err error) {
		draft, err = compact(tx.DB(), dir, draftPattern)
		return err
	})
	return draft, err
}

func pagesOf(tx *bolt.Tx) func(io.Writer) error {
	return func(to io.Writer) error {
		_, err := tx.WriteTo(to)
		return err
	}
}
