package persist

import (
	"cmp"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/blackjack/blackjack/internal/shell"
	"github.com/blackjack/blackjack/persist/internal/shelf"
)

// Safety is how things stand with the store's file and its snapshots.
type Safety struct {
	// Snapshot is when the latest was taken, and zero if there is none.
	Snapshot time.Time
	// SnapshotFailed is set from an attempt that fails until one succeeds.
	SnapshotFailed bool
	// Repair is the command that the next start needs, once the file has been found damaged. Play goes on where it can.
	Repair string
	// Mishap is what last befell the file while it was open, and SavedAs where the store has been since, if anywhere.
	Mishap  Mishap
	SavedAs string
	// Incomplete is set if that file was rebuilt, and may lack some chips.
	Incomplete bool
	// Unused is a file with chips that the store was opened without: one that was rescued, or the last snapshot of a store that had gone.
	Unused string
	// Restore is the command that makes one of those two the store.
	Restore string
}

// Mishap is what another program did to an open store's file.
type Mishap string

// A store that was Deleted or moved is written back. One that was Replaced goes on under another name.
// One that was WrittenOver saves nothing more, and is rebuilt under another name from its snapshot.
const (
	Deleted     Mishap = "deleted"
	Replaced    Mishap = "replaced"
	WrittenOver Mishap = "written_over"
)

// guard keeps the spares that a repair draws on, and the store's file where a start will find it. A nil one does nothing.
type guard struct {
	file  *liveFile
	dir   string
	shelf shelf.Shelf
	log   *slog.Logger

	ticker *time.Ticker
	// noted is the changes of the commit under way, and belongs to the writer's goroutine.
	noted   []shelf.Change
	changes *shelf.Changes
	// changed is set by each commit, and cleared by a snapshot.
	changed atomic.Bool

	wake, quit chan struct{}
	stopping   sync.Once
	running    sync.WaitGroup

	mu     sync.Mutex
	safety Safety
}

// startGuard is given the snapshot that was set aside for a new store, if any.
func startGuard(file *liveFile, dir, setAside string, log *slog.Logger) *guard {
	g := &guard{
		file: file, dir: dir, shelf: shelf.In(dir), log: log, changes: shelf.ChangesAfter(file.headers.Commit()),
		ticker: time.NewTicker(lookEvery), wake: make(chan struct{}, 1), quit: make(chan struct{}),
	}
	g.safety.Snapshot, file.failed = g.shelf.Newest().Taken, g.noteDamage
	g.rescueNewer()
	if g.safety.Unused = cmp.Or(lastRescuedIn(dir), setAside); g.safety.Unused != "" {
		log.Warn("the server has started without the chips in another file: to use those instead, stop it and restore that",
			"file", g.safety.Unused, "command", restoreCommand(dir, g.safety.Unused))
	}
	first := g.beginSnapshot() // Before any commit, so that the list of changes has them all.
	g.running.Go(func() { g.keepSnapshots(first) })
	return g
}

// stop takes a last snapshot if one is needed. The writer must have stopped.
func (g *guard) stop() {
	if g != nil {
		g.stopping.Do(func() {
			g.rescueElsewhere()
			close(g.quit)
		})
		g.running.Wait()
		g.ticker.Stop()
		g.changes.End()
	}
}

// Safety reports on the store's file and its snapshots. It is the zero value unless [Options.Guard] was set.
func (s *Store) Safety() Safety {
	if s.guard == nil {
		return Safety{}
	}
	safety := s.guard.currentSafety()
	if safety.Unused != "" && !exists(safety.Unused) {
		safety.Unused = ""
	}
	if safety.SavedAs != "" && safety.Mishap != Deleted {
		safety.Restore = restoreCommand(s.guard.dir, safety.SavedAs)
	} else if safety.Unused != "" {
		safety.Restore = restoreCommand(s.guard.dir, safety.Unused)
	}
	return safety
}

func (g *guard) currentSafety() Safety {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.safety
}

func (g *guard) update(change func(*Safety)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	change(&g.safety)
}

// noteDamage is given the outcome of whatever reads the file.
func (g *guard) noteDamage(err error) {
	if g != nil && errors.Is(err, ErrDamaged) && g.currentSafety().Repair == "" {
		command := shell.Command("repair", g.dir)
		g.update(func(s *Safety) { s.Repair = command })
		g.log.Error("the store is damaged: stop the server and repair it", "command", command, "error", err)
	}
}
