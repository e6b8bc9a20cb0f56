// Package persist keeps players, tables and settled rounds in one bbolt file.
//
// All writes go through one goroutine, which commits whatever is queued as a
// single transaction. A write returns a [Commit] at once; nothing in memory
// shows the write until that commit has succeeded. The file's layout is in
// docs/architecture.md.
package persist

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

const (
	fileName      = "blackjack.db"
	formatVersion = 1
	lockTimeout   = time.Second
	probeAfter    = 2 * time.Second
)

var (
	metaBucket     = []byte("meta")
	linksBucket    = []byte("links")
	playersBucket  = []byte("players")
	tablesBucket   = []byte("tables")
	roundsBucket   = []byte("rounds")
	recoveryBucket = []byte("recovery")
	mistakesBucket = []byte("mistakes")
	journalBucket  = []byte("journal")

	buckets = [][]byte{metaBucket, linksBucket, playersBucket, tablesBucket, roundsBucket, recoveryBucket, mistakesBucket, journalBucket}

	formatKey = []byte("format")
)

// Options adjusts a store. The zero value is right for real use.
type Options struct {
	// BeforeCommit, if set, runs last in every write transaction, and an error
	// from it fails the commit. It lets tests stand in for a full or slow disk.
	BeforeCommit func() error
	// Committed, if set, hears how each commit went.
	Committed func(took time.Duration, err error)
}

// Store is an open data folder. It is safe for concurrent use.
type Store struct {
	db     *bolt.DB
	writer *writer
	roster *roster

	party         atomic.Pointer[Party]
	changingParty sync.Mutex
}

// File is the store's file in a data folder.
func File(dir string) string { return filepath.Join(dir, fileName) }

// Open opens the store in dir, and makes both if they do not exist. It checks
// the whole file first, and leaves untouched one that it refuses.
func Open(dir string, options Options) (*Store, error) {
	path := File(dir)
	if _, err := os.Lstat(path); err != nil {
		if err := create(path); err != nil {
			return nil, fmt.Errorf("create the store in %s: %w", dir, err)
		}
	}
	s := &Store{roster: newRoster()}
	err := inspect(path, s.loadParty)
	if err == nil {
		s.db, err = bolt.Open(path, 0o600, &bolt.Options{Timeout: lockTimeout})
	}
	if errors.Is(err, bolterrors.ErrTimeout) {
		err = ErrInUse
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	removeDrafts(dir)
	s.writer = startWriter(s.db, options)
	return s, nil
}

// writeNow commits one write and waits for it.
func (s *Store) writeNow(write func(*bolt.Tx) error) error {
	return s.writer.queue(now, nil, job{write: write, finish: func(bool) {}}).Wait()
}

// Close commits what is queued and closes the file.
func (s *Store) Close() error {
	s.writer.stop()
	s.roster.close()
	return s.db.Close()
}

// Healthy reports whether writing works. With no table left to retry a failed commit, it tries one itself.
func (s *Store) Healthy() bool {
	failed, stalled := s.writer.trouble()
	if failed.IsZero() || stalled {
		return !stalled
	}
	return time.Since(failed) >= probeAfter && s.writeNow(func(*bolt.Tx) error { return nil }) == nil
}

// create builds the file under another name first, because a power cut during
// bbolt's own set-up would leave a damaged store.
func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft := path + ".new"
	if err := os.Remove(draft); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if err := updateFile(draft, writeSchema); err != nil {
		return err
	}
	return renameDurably(draft, path)
}

func updateFile(path string, update func(*bolt.Tx) error) error {
	db, err := bolt.Open(path, 0o600, &bolt.Options{Timeout: lockTimeout})
	if err != nil {
		return err
	}
	return errors.Join(db.Update(update), db.Close())
}

func writeSchema(tx *bolt.Tx) error {
	for _, name := range buckets {
		if _, err := tx.CreateBucket(name); err != nil {
			return err
		}
	}
	return errors.Join(writeNewParty(tx), tx.Bucket(metaBucket).Put(formatKey, []byte(strconv.Itoa(formatVersion))))
}

func renameDurably(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	dir, err := os.Open(filepath.Dir(to))
	if err != nil {
		return err
	}
	_ = dir.Sync() // Windows and some file systems cannot sync a folder.
	return dir.Close()
}
