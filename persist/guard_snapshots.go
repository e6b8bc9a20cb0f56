package persist

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/persist/internal/shelf"
)

const (
	snapshotEvery = 10 * time.Minute
	snapshotRetry = time.Minute
	// roomForPlay is what a snapshot leaves free on the disk, at the least.
	roomForPlay = 1 << 20
)

var errNoRoom = errors.New("the disk has too little room")

func (g *guard) keepSnapshots(first shelf.Snapshot) {
	due := time.NewTimer(g.snapshot(first))
	defer due.Stop()
	look := time.NewTicker(lookEvery)
	defer look.Stop()
	for last := false; !last; {
		select {
		case <-due.C:
		case <-g.wake:
		case <-look.C:
			if !g.lostSnapshot() {
				continue
			}
		case <-g.quit:
			last = true
		}
		switch {
		case g.file.writtenOver.Load():
			g.rescueWrittenOver()
			return
		case g.changed.Load() || len(g.shelf.Snapshots()) == 0:
			due.Reset(g.snapshot(g.beginSnapshot()))
		default:
			g.shelf.Thin(time.Now())
			due.Reset(snapshotEvery)
		}
	}
}

// lostSnapshot reports, once, that somebody has deleted the latest.
func (g *guard) lostSnapshot() bool {
	left := g.shelf.Newest().Taken
	if left.Unix() == g.currentSafety().Snapshot.Unix() {
		return false
	}
	g.update(func(s *Safety) { s.Snapshot = left })
	g.changed.Store(true)
	return true
}

func (g *guard) hurry() {
	select {
	case g.wake <- struct{}{}:
	default:
	}
}

func (g *guard) beginSnapshot() shelf.Snapshot {
	_ = os.Mkdir(string(g.shelf), 0o700) // The snapshot says so if it has no folder.
	next := g.shelf.Next(time.Now())
	g.changes.Begin(g.shelf, next)
	g.changed.Store(false)
	return next
}

// snapshot returns how long to wait for the next.
func (g *guard) snapshot(next shelf.Snapshot) time.Duration {
	removeDrafts(string(g.shelf), draftPattern, always)
	err := g.writeSnapshot(next)
	g.shelf.Thin(time.Now())
	var failedBefore bool
	g.update(func(s *Safety) {
		failedBefore, s.SnapshotFailed = s.SnapshotFailed, err != nil
		if err == nil {
			s.Snapshot, s.Repair = next.Taken, ""
		}
	})
	if err == nil {
		g.log.Debug("snapshot taken", "file", next.Path, "took", time.Since(next.Taken))
		return snapshotEvery
	}
	g.noteDamage(err)
	g.changed.Store(true)
	if !failedBefore {
		g.log.Warn("no snapshot could be taken", "error", err)
	}
	return snapshotRetry
}

func (g *guard) writeSnapshot(next shelf.Snapshot) error {
	var size int64
	if err := g.file.view(func(tx *bolt.Tx) error { size = tx.Size(); return nil }); err != nil {
		return err
	}
	// One that filled the disk, even for a moment, would stop the tables.
	if !g.shelf.HasRoom(2*size + roomForPlay) {
		return errNoRoom
	}
	draft, err := g.file.compact(string(g.shelf))
	if err != nil {
		return err
	}
	defer os.Remove(draft)
	return renameDurably(draft, next.Path)
}

// snapshotAfresh gives a store that has just replaced another a snapshot of its own, so that a repair does not go by the other's.
// It reports no failure, since the next start takes one too.
func snapshotAfresh(dir string) {
	old := shelf.In(dir)
	if len(old.Snapshots()) == 0 {
		return
	}
	_ = inspect(File(dir), func(tx *bolt.Tx) error {
		draft, err := compact(tx, string(old), draftPattern, nil)
		if err != nil {
			return err
		}
		defer os.Remove(draft)
		next, changes := old.Next(time.Now()), shelf.ChangesAfter(uint64(tx.ID()))
		changes.Begin(old, next)
		changes.End()
		return renameDurably(draft, next.Path)
	})
}

// setSnapshotsAside saves those of a store that has gone from being thinned out by the new store's, or mixed into it by a repair.
// It returns the newest, if there are any.
func setSnapshotsAside(dir string) (newest string, err error) {
	old := shelf.In(dir)
	if newest = old.Newest().Path; newest == "" {
		return "", nil
	}
	aside := besideName(string(old), "before")
	return filepath.Join(aside, filepath.Base(newest)), renameDurably(string(old), aside)
}
