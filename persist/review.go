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
		played, found := record.History.find(tx, player.id, tableCode, number)
		if !found {
			return errNoChange
		}
		var err error
		if played.Night == 0 && !played.Tournament {
			err = record.Stats.addVerdict(tx, played.Round, posting)
		}
		entry := historyRecord{Balance: played.Balance, Net: played.net, Verdict: withoutEnglish(posting.Verdict)}
		return errors.Join(err, put(tx, roundsBucket, entryKey(played.id, player.id), entry))
	}))
}

// find reads from the newest round back. It has no error, since one history that cannot be read must not fail everyone's commit.
func (l roundList) find(tx *bolt.Tx, player, tableCode string, number int) (Played, bool) {
	for _, id := range slices.Backward(l.appendTo(nil)) {
		if played, err := readPlayed(tx, player, id); err != nil || played.Table == tableCode && played.Number == number {
			return played, err == nil
		}
	}
	return Played{}, false
}
