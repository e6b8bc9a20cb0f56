package persist

import (
	"bytes"
	"encoding/json"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/persist/internal/shelf"
)

// putListed is [put] that also adds the record to the list of changes, from which a repair takes
// its latest state. It is for every record that bears on whose the chips are, and so is deleteListed.
func (s *Store) putListed(tx *bolt.Tx, bucket, key []byte, record any) error {
	defer s.guard.note(tx, bucket, key)
	return put(tx, bucket, key, record)
}

func (s *Store) deleteListed(tx *bolt.Tx, bucket, key []byte) error {
	defer s.guard.note(tx, bucket, key)
	return tx.Bucket(bucket).Delete(key)
}

func (g *guard) note(tx *bolt.Tx, bucket, key []byte) {
	if g != nil {
		g.noted = append(g.noted, shelf.Change{Bucket: bucket, Key: key, Value: bytes.Clone(tx.Bucket(bucket).Get(key))})
	}
}

// noteTable lists a table between rounds as a repair would bring it back, which takes a fraction of its record.
func (g *guard) noteTable(t Table) {
	if g != nil && t.Dealt == nil {
		body, _ := json.Marshal(t.cleared()) // It has just been stored.
		g.noted = append(g.noted, shelf.Change{Bucket: tablesBucket, Key: []byte(t.Code), Value: seal([]byte(t.Code), body)})
	}
}

func (g *guard) committed(saved bool) {
	if g == nil {
		return
	}
	if saved {
		g.changes.Add(g.noted)
		g.changed.Store(true)
	}
	g.noted = nil
}
