// Package persist keeps players, tables and settled rounds in one bbolt file.
//
// All writes go through one goroutine, which commits whatever is queued as a
// single transaction. A write returns a [Commit] at once; nothing in memory
// shows the write until that commit has succeeded. The file's layout is in
// docs/architecture.md.
//
// It is one of the server's own parts, and not meant for other programs.
package persist

import (
	"log/slog"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	bolt "go.etcd.io/bbolt"
)

const (
	fileName   = "blackjack.db"
	probeAfter = 2 * time.Second
)

// Options adjusts a store. A server needs only Guard.
type Options struct {
	// BeforeCommit, if set, runs last in every write transaction, and an error
	// from it fails the commit. It lets tests stand in for a full or slow disk.
	BeforeCommit func() error
	// Committed, if set, hears how each commit went.
	Committed func(took time.Duration, err error)
	// Upgraded, if set, hears that the store was brought from one format to another, and where the old file is kept.
	Upgraded func(from, to int, kept string)
	// Guard, if set, has the store take snapshots and mind its own file for as long as it is open, and say here how that goes.
	Guard *slog.Logger
}

// Store is an open data folder. It is safe for concurrent use.
type Store struct {
	dir    string
	file   *liveFile
	guard  *guard // nil unless asked for
	writer *writer
	roster *roster
	links  linkCounts

	party         atomic.Pointer[Party]
	changingParty sync.Mutex
}

// File is the store's file in a data folder.
func File(dir string) string { return filepath.Join(dir, fileName) }

// writeNow commits one write and waits for it.
func (s *Store) writeNow(write func(*bolt.Tx) error) error {
	return s.writer.queue(now, nil, job{write: write}).Wait()
}

// Close commits what is queued and closes the file.
func (s *Store) Close() error {
	s.writer.stop()
	s.file.committed.Store(nil)
	s.roster.close()
	s.guard.stop()
	return s.file.close()
}

// Healthy reports whether writing works. With no table left to retry a failed commit, it tries one itself.
func (s *Store) Healthy() bool {
	failed, stalled := s.writer.trouble()
	if failed.IsZero() || stalled {
		return !stalled
	}
	return time.Since(failed) >= probeAfter && s.writeNow(func(*bolt.Tx) error { return nil }) == nil
}
