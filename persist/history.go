package persist

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// HistoryLength is how many of a player's rounds are kept.
const HistoryLength = 200

// Round is a settled round.
type Round struct {
	Table   string       `json:"table"`
	RuleSet string       `json:"rule_set"`
	Number  int          `json:"number"`
	Time    time.Time    `json:"time"`
	Record  table.Record `json:"record"`
	// Tournament marks a round that was played for tournament chips.
	Tournament bool `json:"tournament,omitempty"`
}

// Played is a round in one player's history.
type Played struct {
	Round
	// Balance is the player's balance just after it.
	Balance int
	Verdict strategy.Verdict
	net     int
}

type historyRecord struct {
	Balance int `json:"balance"`
	// Net is the account's just after the round, which lets an audit go on where the history is pruned.
	Net     int              `json:"net"`
	Verdict strategy.Verdict `json:"verdict"`
}

// historyKey sorts a player's rounds together, oldest first. It ends with the round's own key.
func historyKey(player string, roundID uint64) []byte {
	return binary.BigEndian.AppendUint64([]byte(player), roundID)
}

// History returns up to limit of the player's settled rounds, newest first.
func (p *Player) History(limit int) (history []Played, err error) {
	err = p.store.db.View(func(tx *bolt.Tx) error {
		history, err = readHistory(tx, p.id, limit)
		return err
	})
	return history, err
}

func readHistory(tx *bolt.Tx, player string, limit int) (history []Played, err error) {
	cursor := tx.Bucket(historyBucket).Cursor()
	key, _ := cursor.Seek(historyKey(player, math.MaxUint64))
	if key == nil {
		key, _ = cursor.Last()
	} else {
		key, _ = cursor.Prev()
	}
	for ; len(history) < limit && bytes.HasPrefix(key, []byte(player)); key, _ = cursor.Prev() {
		entry, _, entryErr := get[historyRecord](tx, historyBucket, key)
		round, found, roundErr := get[Round](tx, roundsBucket, key[len(player):])
		if err := errors.Join(entryErr, roundErr); err != nil {
			return nil, err
		}
		if !found {
			return nil, fmt.Errorf("the round of history entry %q is missing", key)
		}
		history = append(history, Played{Round: round, Balance: entry.Balance, Verdict: entry.Verdict, net: entry.Net})
	}
	return history, nil
}

// forgetOldest drops up to that many rounds from a player's history. A round
// itself goes with the last history that holds it.
func forgetOldest(tx *bolt.Tx, player string, count int) error {
	history := tx.Bucket(historyBucket)
	for _, key := range keysOf(history, player, count) {
		roundKey := key[len(player):]
		round, _, err := get[Round](tx, roundsBucket, roundKey)
		if err := errors.Join(err, history.Delete(key)); err != nil {
			return err
		}
		remembered := slices.ContainsFunc(round.Record.Bets, func(bet table.Bet) bool {
			return history.Get(append([]byte(bet.Player), roundKey...)) != nil
		})
		if !remembered {
			if err := tx.Bucket(roundsBucket).Delete(roundKey); err != nil {
				return err
			}
		}
	}
	return nil
}

// keysOf copies a player's first keys in a bucket, since deleting under a cursor can skip some.
func keysOf(bucket *bolt.Bucket, player string, limit int) (keys [][]byte) {
	cursor, prefix := bucket.Cursor(), []byte(player)
	for key, _ := cursor.Seek(prefix); len(keys) < limit && bytes.HasPrefix(key, prefix); key, _ = cursor.Next() {
		keys = append(keys, bytes.Clone(key))
	}
	return keys
}
