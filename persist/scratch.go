package persist

import (
	"errors"
	"os"

	bolt "go.etcd.io/bbolt"
)

// scratchBatch is how many records a scratch file holds in memory at a time.
const scratchBatch = 500

// scratch is a draft of a store under construction, with a transaction that is always open.
type scratch struct {
	db   *bolt.DB
	path string
	// keep and commitIfDue may replace tx, after which nothing that was read from it is valid.
	tx          *bolt.Tx
	kept, steps int
}

func newScratch(dir, pattern string) (s *scratch, err error) {
	s = &scratch{}
	if s.path, err = newDraft(dir, pattern, func(*os.File) error { return nil }); err != nil {
		return nil, err
	}
	if s.db, err = bolt.Open(s.path, 0o600, &bolt.Options{NoSync: true, NoGrowSync: true, Timeout: lockTimeout}); err == nil {
		s.tx, err = s.db.Begin(true)
	}
	if err != nil {
		s.discard()
		return nil, err
	}
	return s, nil
}

func (s *scratch) has(bucket, key []byte) bool { return s.tx.Bucket(bucket).Get(key) != nil }

// keep stores a sealed record, whose bytes must last until the next commit.
func (s *scratch) keep(bucket, key, value []byte) error {
	s.kept++
	into := s.tx.Bucket(bucket)
	into.FillPercent = 1 // Most come in order.
	return errors.Join(into.Put(key, value), s.commitIfDue())
}

// commitIfDue counts a step, and commits once there is a batch of them.
func (s *scratch) commitIfDue() error {
	if s.steps++; s.steps%scratchBatch != 0 {
		return nil
	}
	return s.commit()
}

func (s *scratch) commit() error {
	err := s.tx.Commit()
	next, beginErr := s.db.Begin(true)
	if beginErr == nil {
		s.tx = next
	}
	return errors.Join(err, beginErr)
}

// keys makes copies, which outlive the transaction.
func (s *scratch) keys(bucket []byte) (keys []string) {
	_ = s.tx.Bucket(bucket).ForEach(func(key, _ []byte) error {
		keys = append(keys, string(key))
		return nil
	})
	return keys
}

// finish leaves the draft whole and on the disk, and no longer than it need be.
func (s *scratch) finish() error {
	err := s.commit()
	size := s.tx.Size()
	return errors.Join(err, s.tx.Rollback(), s.db.Sync(), s.db.Close(), os.Truncate(s.path, size))
}

func (s *scratch) discard() {
	if s.tx != nil {
		_ = s.tx.Rollback() // It may be over.
	}
	if s.db != nil {
		_ = s.db.Close()
	}
	_ = os.Remove(s.path)
}
