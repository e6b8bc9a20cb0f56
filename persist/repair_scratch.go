package persist

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
)

// scratchBatch is how many records a scratch file holds in memory at a time.
const scratchBatch = 2000

// scratch is a store under construction, with a transaction that is always open.
type scratch struct {
	db   *bolt.DB
	path string
	// tx is replaced by keep and rest, which so end the life of all that was read from it.
	tx          *bolt.Tx
	kept, steps int
}

func newScratch(dir string) (s *scratch, err error) {
	s = &scratch{}
	if s.path, err = newDraft(dir, repairPattern, func(*os.File) error { return nil }); err != nil {
		return nil, err
	}
	if s.db, err = openScratch(s.path); err == nil {
		s.tx, err = s.db.Begin(true)
	}
	if err == nil {
		err = migrate(s.tx)
	}
	if err != nil {
		s.discard()
		return nil, err
	}
	return s, nil
}

func (s *scratch) has(bucket, key []byte) bool { return s.tx.Bucket(bucket).Get(key) != nil }

// keep stores a copy of a sealed record, whose own file may close before the commit.
func (s *scratch) keep(bucket, key, value []byte) error {
	s.kept++
	s.tx.Bucket(bucket).FillPercent = 1 // Most come in order.
	return errors.Join(s.tx.Bucket(bucket).Put(key, bytes.Clone(value)), s.rest())
}

// rest commits now and then.
func (s *scratch) rest() (err error) {
	if s.steps++; s.steps%scratchBatch != 0 {
		return nil
	}
	err = s.tx.Commit()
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

// finish makes a draft beside the scratch file, without the records that were kept and then thrown out.
func (s *scratch) finish() (draft string, err error) {
	if err := s.tx.Commit(); err != nil {
		return "", err
	}
	return compact(s.db, filepath.Dir(s.path), repairPattern)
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
