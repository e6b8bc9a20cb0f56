package persist

import (
	"errors"
	"maps"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

// Moves are most of what is written. Saved with their tables, each would cost a
// page of its own, so a commit adds them all to the journal as one record.

// journalLength is how many records the journal gathers before it starts again from what is still needed.
const journalLength = 256

// Moves is a round in play, as far as it has come since its table was saved.
type Moves struct {
	// Secret tells the round from any other at a table of that code.
	Secret   table.Secret `json:"secret"`
	Decision int          `json:"decision"`
	Plays    []table.Play `json:"plays"`
}

// SaveMovesSoon writes a table's moves within 100 ms. The store keeps the slice of plays.
func (s *Store) SaveMovesSoon(code string, moves Moves) *Commit {
	return s.writer.add(soon, nil, func(b *batch) { b.moves[code] = moves })
}

// journal belongs to the writer's goroutine.
type journal struct {
	// needed holds the saved moves that no table's record has caught up with.
	needed map[string]Moves
}

func (j *journal) write(tx *bolt.Tx, moves map[string]Moves) error {
	if len(moves) == 0 {
		return nil
	}
	if tx.Bucket(journalBucket).Sequence() >= journalLength {
		all := maps.Clone(j.needed)
		maps.Copy(all, moves)
		if err := emptyJournal(tx); err != nil {
			return err
		}
		moves = all
	}
	number, err := tx.Bucket(journalBucket).NextSequence()
	return errors.Join(err, put(tx, journalBucket, numberKey(number), moves))
}

// saved takes note of a batch that was committed.
func (j *journal) saved(b *batch) {
	maps.Copy(j.needed, b.moves)
	for code, t := range b.tables {
		if !j.needed[code].continues(t) {
			delete(j.needed, code)
		}
	}
}

func (m Moves) continues(t Table) bool {
	return t.Dealt != nil && m.Secret == t.Secret && m.Decision >= t.Decision && len(m.Plays) > len(t.Dealt.Plays)
}

func emptyJournal(tx *bolt.Tx) error {
	if err := tx.DeleteBucket(journalBucket); err != nil {
		return err
	}
	_, err := tx.CreateBucket(journalBucket)
	return err
}

// catchUp adds the journal's moves to tables as they were saved.
func catchUp(tx *bolt.Tx, tables []Table) error {
	latest := map[string]Moves{}
	err := each(tx, journalBucket, func(_ []byte, moves map[string]Moves) error {
		maps.Copy(latest, moves)
		return nil
	})
	for i, t := range tables {
		if moves := latest[t.Code]; moves.continues(t) {
			tables[i].Decision, t.Dealt.Plays = moves.Decision, moves.Plays
		}
	}
	return err
}
