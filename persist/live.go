package persist

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/persist/internal/pages"
)

var errWrittenOver = errors.New("the store's file has been written over or cut short")

// liveFile is the open store's file. It sees to it that a commit which fails has no effect, so that
// any write may be tried again, and it opens the file afresh where bbolt cannot go on.
// Anyone may view it. All else is for the writer's goroutine.
type liveFile struct {
	// mu keeps views out while db and handle change.
	mu sync.RWMutex
	db *bolt.DB // nil while it cannot be opened
	// handle keeps the bytes within reach when db is closed, or the file has lost its name.
	handle   *os.File
	pageSize int
	// writtenOver is set for good once the file is no longer what this process wrote.
	writtenOver atomic.Bool
	// panicked is set once bbolt has, after which it may keep its locks for ever.
	panicked atomic.Bool

	// failed, if set, is told of each view or commit that meets damage.
	failed func(error)

	// committed is when the last commit was, and nil once there will be no more.
	committed atomic.Pointer[time.Time]

	path string
	// headers is as the last commit that succeeded left them.
	headers pages.Headers
	// spoilt is set from a failed commit until it is undone, and unsynced from then until that is on the disk.
	spoilt, unsynced bool
	// transact is where tests fail a commit that has taken effect.
	transact func(*bolt.DB, func(*bolt.Tx) error) error
}

// adopt goes on with a locked file, and lets go of any other.
func (f *liveFile) adopt(db *bolt.DB, path string) error {
	handle, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return errors.Join(err, db.Close())
	}
	headers, err := pages.ReadHeaders(handle, db.Info().PageSize)
	if err != nil {
		return errors.Join(err, handle.Close(), db.Close())
	}
	_ = f.replace(db, handle) // Nothing more is wanted of the other.
	f.path, f.headers, f.spoilt, f.unsynced = path, headers, false, false
	return nil
}

// replace closes what it replaces.
func (f *liveFile) replace(db *bolt.DB, handle *os.File) (err error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.db != nil && !f.panicked.Load() {
		err = f.db.Close()
	}
	if f.handle != nil && f.handle != handle {
		err = errors.Join(err, f.handle.Close())
	}
	f.db, f.handle = db, handle
	if db != nil {
		f.pageSize = db.Info().PageSize
	}
	return err
}

func (f *liveFile) close() error { return f.replace(nil, nil) }

func (f *liveFile) inPlay() bool {
	last := f.committed.Load()
	return last != nil && time.Since(*last) < time.Second
}

func (f *liveFile) view(read func(*bolt.Tx) error) (err error) {
	f.mu.RLock()
	defer f.mu.RUnlock()
	if f.db == nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, errClosed)
	}
	if headers, err := pages.ReadHeaders(f.handle, f.pageSize); f.writtenOver.Load() || err == nil && !headers.Usable() {
		return fmt.Errorf("%w: %w", ErrNotSaved, errWrittenOver)
	}
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			f.panicked.Store(true)
			err = damaged(fmt.Sprintf("a read ended with %v\n%s", cause, debug.Stack()))
		}
		err = f.diagnose(err)
	}()
	return f.db.View(read)
}

// viewed is [liveFile.view] for a read that gives a value.
func viewed[T any](f *liveFile, read func(*bolt.Tx) (T, error)) (value T, err error) {
	err = f.view(func(tx *bolt.Tx) (err error) {
		value, err = read(tx)
		return err
	})
	return value, err
}

// diagnose turns a wrong checksum into [ErrDamaged], and tells failed of any damage.
func (f *liveFile) diagnose(err error) error {
	if errors.Is(err, errChecksum) {
		err = damaged(err)
	}
	if f.failed != nil && errors.Is(err, ErrDamaged) {
		f.failed(err)
	}
	return err
}

func (f *liveFile) update(write func(*bolt.Tx) error) error {
	if err := f.ready(); err != nil {
		return err
	}
	failure := f.diagnose(f.commit(write))
	headers, err := pages.ReadHeaders(f.handle, f.pageSize)
	if err == nil && (!headers.Follow(f.headers) || failure == nil && headers.Commit() != f.headers.Commit()+1) {
		f.writtenOver.Store(true)
	}
	switch failure = errors.Join(failure, err); {
	case f.writtenOver.Load():
		return errWrittenOver
	case failure == nil:
		f.headers = headers
		f.committed.Store(new(time.Now()))
	case headers != f.headers || f.view(func(*bolt.Tx) error { return nil }) != nil:
		// It failed after its header was written, or in a remap. Either way bbolt's own state is now wrong.
		f.spoilt = true
		_ = f.ready() // The next commit tries again.
	}
	return failure
}

func (f *liveFile) commit(write func(*bolt.Tx) error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if cause := recover(); cause != nil {
			f.panicked.Store(true)
			if f.checkOurs() == nil && pages.Check(f.handle, f.pageSize) == nil {
				panic(cause) // The fault is the program's, and a restart mends it.
			}
			f.writtenOver.Store(true)
			err = errWrittenOver
		}
	}()
	return f.transact(f.db, write)
}

// ready undoes what a failed commit left. After an error, no other commit may be tried.
func (f *liveFile) ready() error {
	if f.spoilt {
		if err := f.checkOurs(); errors.Is(err, errWrittenOver) {
			return err
		}
		if err := f.headers.PutBack(f.handle, f.pageSize); err != nil {
			return fmt.Errorf("undo a failed commit: %w", err)
		}
		_ = f.replace(nil, f.handle) // It is opened afresh either way.
		f.spoilt, f.unsynced = false, true
	}
	if err := f.reopen(); err != nil {
		return fmt.Errorf("open the store again: %w", err)
	}
	if err := f.checkOurs(); err != nil || !f.unsynced {
		return err
	}
	// The next commit reuses the pages of the one undone. A sync that failed is not repeated without a new write.
	if err := errors.Join(f.headers.PutBack(f.handle, f.pageSize), f.handle.Sync()); err != nil {
		return fmt.Errorf("undo a failed commit: %w", err)
	}
	f.unsynced = false
	return nil
}

func (f *liveFile) reopen() error {
	if f.db != nil {
		return nil
	}
	if err := f.checkOurs(); err != nil {
		return err
	}
	if !f.isAt(f.path) {
		return os.ErrNotExist
	}
	db, err := lock(f.path)
	if err != nil {
		return err
	}
	return f.replace(db, f.handle)
}

// checkOurs fails once another program has written over the file or cut it short.
func (f *liveFile) checkOurs() error {
	headers, err := pages.ReadHeaders(f.handle, f.pageSize)
	if err == nil && headers != f.headers && (!f.spoilt || !headers.Follow(f.headers)) {
		f.writtenOver.Store(true)
	}
	if info, err := f.handle.Stat(); err == nil && info.Size() < f.headers.Size() {
		f.writtenOver.Store(true)
	}
	if f.writtenOver.Load() {
		return errWrittenOver
	}
	return err
}

// isAt reports whether the open file is the one at that path. Where that cannot be found out, it assumes so.
func (f *liveFile) isAt(path string) bool {
	there, err := os.Stat(path)
	if err != nil {
		return !errors.Is(err, os.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR)
	}
	ours, err := f.handle.Stat()
	return err != nil || os.SameFile(there, ours)
}
