package persist

import (
	"errors"
	"fmt"
	"sync"
	"time"

	bolt "go.etcd.io/bbolt"
)

// lazyDelay is how long a write that nobody waits for may gather company. It
// leaves the disk half of the 100 ms within which a move is saved.
const lazyDelay = 50 * time.Millisecond

const (
	stallTime = 5 * time.Second

	// A commit costs about as much as three moves, however little it holds. So for a second after
	// one that served this many tables, commits keep this far apart. A quiet server never waits.
	busyTables = 8
	busyGap    = 25 * time.Millisecond
)

// ErrNotSaved is in the error of every write that failed.
var ErrNotSaved = errors.New("cannot save")

var errClosed = errors.New("the store is closed")

// Commit is the transaction that a write was queued for.
type Commit struct {
	done chan struct{}
	err  error
}

// Done is closed once the commit has succeeded or failed.
func (c *Commit) Done() <-chan struct{} { return c.done }

// Wait waits for the commit. After an error the write has had no effect, and may be queued again.
func (c *Commit) Wait() error {
	<-c.done
	return c.err
}

// job is a queued write.
type job struct {
	write func(*bolt.Tx) error
	// finish, if set, runs after the transaction and before its Commit is done.
	finish func(saved bool)
}

// batch is what one transaction will write. A table's newest record replaces its older ones.
type batch struct {
	jobs   []job
	tables map[string]Table
	moves  map[string]Moves
	commit *Commit
}

type writer struct {
	file    *liveFile
	guard   *guard
	options Options
	wake    chan struct{}
	journal journal
	stopped chan struct{}

	mu      sync.Mutex
	queued  *batch
	delay   *time.Timer
	closing bool
	// began is set during a commit, and failed from one that fails until one succeeds.
	began, failed time.Time
}

func startWriter(file *liveFile, guard *guard, options Options) *writer {
	w := &writer{
		file: file, guard: guard, options: options,
		journal: journal{needed: map[string]Moves{}}, wake: make(chan struct{}, 1), stopped: make(chan struct{}),
	}
	go w.run()
	return w
}

type urgency bool

const (
	now  urgency = true
	soon urgency = false
)

// queue adds a table's record, a job or both to the next commit.
func (w *writer) queue(when urgency, table *Table, jobs ...job) *Commit {
	return w.add(when, jobs, func(b *batch) {
		if table != nil {
			b.tables[table.Code] = *table
		}
	})
}

func (w *writer) add(when urgency, jobs []job, records func(*batch)) *Commit {
	w.mu.Lock()
	if w.closing {
		w.mu.Unlock()
		refused := newBatch()
		refused.jobs = jobs
		refused.finish(errClosed)
		return refused.commit
	}
	defer w.mu.Unlock()
	if w.queued == nil {
		w.queued = newBatch()
		w.delay = time.AfterFunc(lazyDelay, w.hurry)
	}
	w.queued.jobs = append(w.queued.jobs, jobs...)
	records(w.queued)
	if when == now {
		w.hurry()
	}
	return w.queued.commit
}

func (w *writer) hurry() {
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *writer) stop() {
	w.mu.Lock()
	w.closing = true
	w.mu.Unlock()
	w.hurry()
	<-w.stopped
}

func (w *writer) run() {
	defer close(w.stopped)
	var busyUntil time.Time
	for {
		select {
		case <-w.wake:
		case <-w.guard.lookDue():
		}
		began := time.Now()
		next, last := w.take()
		err := w.guard.look()
		if next != nil {
			if err == nil {
				err = w.commit(next)
			}
			w.noteOutcome(err)
			if err == nil {
				w.journal.saved(next)
			}
			next.finish(err)
		}
		if last {
			return
		}
		if next != nil && len(next.tables)+len(next.moves) >= busyTables {
			busyUntil = began.Add(time.Second)
		}
		if began.Before(busyUntil) {
			time.Sleep(busyGap - time.Since(began))
		}
	}
}

func (w *writer) commit(b *batch) error {
	err := w.file.update(func(tx *bolt.Tx) error { return w.write(tx, b) })
	w.guard.committed(err == nil)
	if errors.Is(err, errWrittenOver) {
		_ = w.guard.look() // Whoever is refused may ask why.
	}
	return err
}

func (w *writer) take() (next *batch, last bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	next, w.queued = w.queued, nil
	if next != nil {
		w.delay.Stop()
		w.began = time.Now()
	}
	return next, w.closing
}

func (w *writer) noteOutcome(err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.options.Committed != nil {
		w.options.Committed(time.Since(w.began), err)
	}
	w.began, w.failed = time.Time{}, time.Time{}
	if err != nil {
		w.failed = time.Now()
	}
}

// trouble says when the latest commit failed, if it did, and whether the present one is hanging.
func (w *writer) trouble() (failed time.Time, stalled bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.failed, !w.began.IsZero() && time.Since(w.began) >= stallTime
}

// write runs the jobs before it stores the tables, because a settlement reads
// its table's old record to learn whether it was saved already.
func (w *writer) write(tx *bolt.Tx, b *batch) error {
	for _, job := range b.jobs {
		if err := job.write(tx); err != nil {
			return err
		}
	}
	for code, table := range b.tables {
		if err := put(tx, tablesBucket, []byte(code), table); err != nil {
			return err
		}
		w.guard.noteTable(table)
	}
	if err := w.journal.write(tx, b.moves); err != nil {
		return err
	}
	if w.options.BeforeCommit != nil {
		return w.options.BeforeCommit()
	}
	return nil
}

func newBatch() *batch {
	return &batch{tables: map[string]Table{}, moves: map[string]Moves{}, commit: &Commit{done: make(chan struct{})}}
}

func (b *batch) finish(err error) {
	for _, job := range b.jobs {
		if job.finish != nil {
			job.finish(err == nil)
		}
	}
	if err != nil {
		b.commit.err = fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	close(b.commit.done)
}
