package persist

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

// Round is a settled round.
type Round struct {
	Table   string       `json:"table"`
	RuleSet string       `json:"rule_set"`
	Number  int          `json:"number"`
	Time    time.Time    `json:"time"`
	Record  table.Record `json:"record"`
}

// Played is a round in one player's history.
type Played struct {
	Round
	// Balance is the player's balance just after it.
	Balance int
}

type historyRecord struct {
	Balance int `json:"balance"`
}

// historyKey sorts a player's rounds together, oldest first. It ends with the round's own key.
func historyKey(player string, roundID uint64) []byte {
	return binary.BigEndian.AppendUint64([]byte(player), roundID)
}

// History returns up to limit of the player's settled rounds, newest first.
func (p *Player) History(limit int) ([]Played, error) {
	var history []Played
	err := p.store.db.View(func(tx *bolt.Tx) error {
		cursor := tx.Bucket(historyBucket).Cursor()
		key, _ := cursor.Seek(historyKey(p.id, math.MaxUint64))
		if key == nil {
			key, _ = cursor.Last()
		} else {
			key, _ = cursor.Prev()
		}
		for ; len(history) < limit && bytes.HasPrefix(key, []byte(p.id)); key, _ = cursor.Prev() {
			entry, _, entryErr := get[historyRecord](tx, historyBucket, key)
			round, found, roundErr := get[Round](tx, roundsBucket, key[len(p.id):])
			if err := errors.Join(entryErr, roundErr); err != nil {
				return err
			}
			if !found {
				return fmt.Errorf("the round of history entry %q is missing", key)
			}
			history = append(history, Played{Round: round, Balance: entry.Balance})
		}
		return nil
	})
	return history, err
}
