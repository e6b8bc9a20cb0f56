package persist

import (
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"

	bolt "go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"github.com/blackjack/blackjack/persist/internal/pages"
)

var (
	// ErrInUse is the error for a store that a server has open.
	ErrInUse = errors.New("another blackjack server is already running with it")
	// ErrDamaged is the error for a file that is empty, cut short, altered or no store at all.
	ErrDamaged = errors.New("it is damaged or not a blackjack store")
)

func damaged(cause any) error { return fmt.Errorf("%w (%v)", ErrDamaged, cause) }

// inspect checks a whole file by its own format without writing to it, then lets read look at it.
// bbolt meets damage with a panic or a memory fault as often as with an error.
func inspect(path string, read func(*bolt.Tx) error) error { return inspectThrottled(nil, path, read) }

func inspectThrottled(throttle *throttle, path string, read func(*bolt.Tx) error) (err error) {
	info, err := os.Stat(path)
	if failed, ok := errors.AsType[*os.PathError](err); ok {
		return failed.Err // The caller names the file.
	}
	if info.Size() == 0 {
		if inUse(path) {
			return ErrInUse
		}
		return damaged("the file is empty")
	}
	var file *os.File
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = damaged("a page cannot be read")
		}
	}()
	// The free pages are loaded only once checked. An Open that panicked on them would keep the file mapped, which on Windows pins it.
	db, err := bolt.Open(path, 0, &bolt.Options{
		ReadOnly: true, Timeout: lockTimeout,
		OpenFile: func(name string, flag int, mode os.FileMode) (_ *os.File, err error) {
			file, err = os.OpenFile(name, flag, mode)
			return file, err
		},
	})
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return ErrInUse
	case errors.Is(err, os.ErrPermission):
		return err
	case err != nil:
		return damaged(err)
	}
	defer db.Close()
	return db.View(func(tx *bolt.Tx) error {
		// The file may have grown or been replaced before it was locked.
		if info, err = file.Stat(); err != nil {
			return err
		}
		if tx.Size() > info.Size() {
			return damaged("the file is cut short")
		}
		if err := pages.Check(throttledFile{file, throttle}, db.Info().PageSize); err != nil {
			return damaged(err)
		}
		if err := checkFormat(tx); err != nil {
			return err
		}
		for _, check := range []func(*bolt.Tx) error{checkBuckets, checkRecords(throttle), checkOrder} {
			if err := check(tx); err != nil {
				return damaged(err)
			}
		}
		return read(tx)
	})
}

func checkFile(path string) error { return inspect(path, func(*bolt.Tx) error { return nil }) }

// checkBuckets looks at what has no checksum: their names, their sequences and the format's number.
func checkBuckets(tx *bolt.Tx) error {
	ours := bucketsOf(formatOf(tx))
	for _, name := range bucketsOf(latestFormat()) {
		switch bucket := tx.Bucket([]byte(name)); {
		case bucket == nil && slices.Contains(ours, name):
			return fmt.Errorf("the %s are missing", name)
		case bucket == nil:
		case !slices.Contains(ours, name):
			return fmt.Errorf("it has %s, which its format has not", name)
		case isNumbered(name) && (bucket.Sequence() < lastNumber(bucket) || bucket.Sequence() > maxSequence):
			return fmt.Errorf("the %s are wrongly numbered", name)
		}
	}
	return nil
}

func checkRecords(throttle *throttle) func(*bolt.Tx) error {
	return func(tx *bolt.Tx) error {
		return tx.ForEach(func(name []byte, bucket *bolt.Bucket) error {
			return bucket.ForEach(func(key, value []byte) error {
				throttle.step()
				if !isSound(key, value) {
					return fmt.Errorf("a record in %s has the wrong checksum", name)
				}
				return nil
			})
		})
	}
}

// checkOrder is bbolt's own check: that keys are in order, and each page is either free or in use.
func checkOrder(tx *bolt.Tx) (first error) {
	for err := range tx.Check() {
		if first == nil {
			first = err
		}
	}
	return first
}
