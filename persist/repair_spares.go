package persist

import (
	"bytes"
	"errors"
	"maps"
	"slices"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/persist/internal/pages"
	"github.com/blackjack/blackjack/persist/internal/shelf"
)

// spares is what a repair can put in place of a lost record.
type spares struct {
	// changed holds the records that were saved since the snapshot, with nil for one that was deleted.
	changed byKey[[]byte]
	// erased has the players who erased their record since, whether or not they came back.
	erased   map[string]bool
	snapshot *bolt.Tx // nil if there is none
	// stale holds those from the damaged file's freed pages, in no order.
	stale byKey[[][]byte]
}

// byKey holds something by bucket, and then by key.
type byKey[T any] map[string]map[string]T

func (m byKey[T]) get(bucket, key []byte) (value T, found bool) {
	value, found = m[string(bucket)][string(key)]
	return value, found
}

func (m byKey[T]) set(bucket, key []byte, value T) {
	if m[string(bucket)] == nil {
		m[string(bucket)] = map[string]T{}
	}
	m[string(bucket)][string(key)] = value
}

func newSpares() spares {
	return spares{changed: byKey[[]byte]{}, erased: map[string]bool{}, stale: byKey[[][]byte]{}}
}

func (s spares) empty() bool { return s.snapshot == nil && len(s.changed)+len(s.stale) == 0 }

func (s spares) addChange(c shelf.Change) {
	s.changed.set(c.Bucket, c.Key, c.Value)
	if c.Value == nil && bytes.Equal(c.Bucket, playersBucket) {
		s.erased[string(c.Key)] = true
	}
}

func (s spares) addStale(found pages.Find) {
	if copies := s.staleCopies(found.Bucket, found.Key); !slices.ContainsFunc(copies, func(c []byte) bool { return bytes.Equal(c, found.Value) }) {
		s.stale.set(found.Bucket, found.Key, append(copies, found.Value))
	}
}

func (s spares) staleCopies(bucket, key []byte) [][]byte {
	copies, _ := s.stale.get(bucket, key)
	return copies
}

// inSnapshot gives a copy, which outlives the snapshot's file, or nil.
func (s spares) inSnapshot(bucket, key []byte) []byte {
	if s.snapshot == nil {
		return nil
	}
	return bytes.Clone(s.snapshot.Bucket(bucket).Get(key))
}

// snapshotRounds is the number of the last round that the snapshot knows of.
// A stale record from before then adds nothing, and may have been erased.
func (s spares) snapshotRounds() uint64 {
	if s.snapshot == nil {
		return 0
	}
	return s.snapshot.Bucket(roundsBucket).Sequence()
}

// keys lists, in order, all in a bucket for which there may be a spare.
func (s spares) keys(bucket []byte) []string {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(s.changed[string(bucket)])), maps.Keys(s.stale[string(bucket)]))
	if s.snapshot != nil {
		_ = s.snapshot.Bucket(bucket).ForEach(func(key, _ []byte) error {
			keys = append(keys, string(key))
			return nil
		})
	}
	slices.Sort(keys)
	return slices.Compact(keys)
}

// best chooses among the copies of a record that says nothing of its own age. salvaged is
// the damaged file's, if it has one. The result is nil if the record should not exist.
func (s spares) best(bucket, key, salvaged []byte) []byte {
	if value, changed := s.changed.get(bucket, key); changed {
		return value
	}
	switch stale := s.staleCopies(bucket, key); {
	case salvaged != nil:
		return salvaged
	case s.snapshot == nil && len(stale) > 0:
		return stale[0]
	}
	return s.inSnapshot(bucket, key)
}

// withSpares runs work with the newest snapshot of this store that is sound, if any.
func (r *repair) withSpares(dir string, work func() error) error {
	folder, foreign := shelf.In(dir), false
	for _, snapshot := range folder.Snapshots() {
		var outcome error
		err := inspect(snapshot.Path, func(tx *bolt.Tx) error {
			if foreign = !r.couldBeOurs(tx); foreign {
				return nil
			}
			return inLatestFormat(tx, dir, func(tx *bolt.Tx) error {
				r.spares.snapshot, r.Snapshot = tx, snapshot.Taken
				r.Incomplete = !r.isLastCommit(folder.ChangesSince(snapshot, r.spares.addChange))
				outcome = work()
				return nil
			})
		})
		if r.spares.snapshot != nil {
			return errors.Join(err, outcome)
		}
	}
	if !foreign { // Or the changes are the other store's too.
		folder.ChangesSince(shelf.Snapshot{}, r.spares.addChange)
	}
	r.Incomplete = true
	return work()
}

// isLastCommit reports whether that commit can have been the damaged file's last, by what is left of its headers.
func (r *repair) isLastCommit(commit uint64) bool {
	last := r.damage.Commit
	return commit > 0 && (last == 0 || commit == last || r.damage.Behind && commit == last+1)
}

// couldBeOurs is false for the snapshot of a store that was there before a restore, or before going back to an older format.
func (r *repair) couldBeOurs(snapshot *bolt.Tx) bool {
	ours, lost := readParty(r.tx)
	theirs, err := readParty(snapshot)
	return err == nil && (r.format == 0 || formatOf(snapshot) <= r.format) && (lost != nil || ours.HostKey == theirs.HostKey)
}
