package persist

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
)

// Open opens the store in dir, and makes both if they do not exist. It checks
// the whole file first, and leaves untouched one that it refuses. A store of an
// older format is replaced by an upgraded copy, and kept beside that.
func Open(dir string, options Options) (*Store, error) {
	path := File(dir)
	if runsRescued(dir) {
		return nil, fmt.Errorf("cannot open %s: %w", path, ErrInUse)
	}
	var setAside string
	if !exists(path) {
		var err error
		if setAside, err = setSnapshotsAside(dir); err == nil {
			err = create(path)
		}
		if err != nil {
			return nil, fmt.Errorf("create the store in %s: %w", dir, err)
		}
	}
	s := &Store{dir: dir, roster: newRoster(), file: &liveFile{transact: (*bolt.DB).Update}}
	if err := s.open(path, options); err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	removeDrafts(dir, draftPattern, outlived)
	if options.Guard != nil {
		s.guard = startGuard(s.file, dir, setAside, options.Guard)
	}
	s.writer = startWriter(s.file, s.guard, options)
	return s, nil
}

func (s *Store) open(path string, options Options) error {
	if err := checkFile(path); err != nil {
		return err
	}
	path = behindLink(path)
	db, err := lock(path)
	if err != nil {
		return err
	}
	// Only under the lock is the format certain, since another server may be upgrading the store.
	var format int
	err = db.View(func(tx *bolt.Tx) error {
		if format = formatOf(tx); format == latestFormat() {
			return errors.Join(s.loadParty(tx), s.links.load(tx))
		}
		return checkFormat(tx)
	})
	if err != nil {
		return errors.Join(err, db.Close())
	}
	if format == latestFormat() {
		return s.file.adopt(db, path)
	}
	u := upgrade{old: db, path: path, from: format}
	if err := u.run(u.steps()); err != nil {
		return err
	}
	if options.Upgraded != nil {
		options.Upgraded(format, latestFormat(), u.kept)
	}
	return s.open(path, options)
}

// create builds the file as a draft, because a power cut during bbolt's own set-up would leave a damaged store.
func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := writeDraft(filepath.Dir(path), func(io.Writer) error { return nil })
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	if err := updateFile(draft, writeNewStore); err != nil {
		return err
	}
	if err := nameDraft(draft, path); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return nil // A server that started at the same time was quicker.
}

func writeNewStore(tx *bolt.Tx) error {
	if err := migrate(tx); err != nil {
		return err
	}
	return writeNewParty(tx)
}
