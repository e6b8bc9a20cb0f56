package persist

import (
	"errors"
	"slices"

	bolt "go.etcd.io/bbolt"
)

// Review adds the verdict and the edge's cost to a round that was posted without them, if it is still in the player's history.
func (s *Store) Review(tableCode string, number int, posting Posting) *Commit {
	player := posting.Player
	return s.writer.queue(now, nil, player.update("", func(tx *bolt.Tx, record *playerRecord) error {
		history, err := record.History.read(tx, player.id, HistoryLength)
		at := slices.IndexFunc(history, func(played Played) bool { return played.Table == tableCode && played.Number == number })
		if err != nil || at < 0 {
			return errNoChange // One history that cannot be read must not fail everyone's commit.
		}
		played := history[at]
		if played.Night == 0 && !played.Tournament {
			err = record.Stats.learn(tx, played.Round, posting)
		}
		entry := historyRecord{Balance: played.Balance, Net: played.net, Verdict: withoutEnglish(posting.Verdict)}
		return errors.Join(err, put(tx, roundsBucket, entryKey(played.id, player.id), entry))
	}))
}
