package persist

import (
	"errors"
	"fmt"
)

func (r *repair) mendHistories() error {
	for _, id := range r.keys(playersBucket) {
		if err := errors.Join(r.mendHistory(id), r.commitIfDue()); err != nil {
			return err
		}
	}
	return nil
}

// mendHistory drops the rounds that are lost, and marks a history that no longer accounts for its balance.
func (r *repair) mendHistory(id string) error {
	record, _, err := readPlayer(r.tx, id)
	if err != nil {
		return err
	}
	var whole, lost []uint64
	for _, round := range record.History.appendTo(nil) {
		hasRound, roundErr := r.recoverRound(numberKey(round))
		hasEntry, entryErr := r.recoverRound(entryKey(round, id))
		err = errors.Join(err, roundErr, entryErr)
		if hasRound && hasEntry {
			whole = append(whole, round)
		} else {
			lost = append(lost, round)
		}
	}
	if err != nil || len(lost) == 0 && auditPlayer(r.tx, id, record, r.shuffle) == nil {
		return err
	}
	switch {
	case len(lost) > 0:
		r.tellMinor(id, "The history has lost %s, which changes no balance.", counted(len(lost), "round"))
	case !r.rebuilt[id]:
		r.tell(id, "They keep their %d chips, though their rounds do not add up to that.", max(0, record.Balance))
	}
	record.WholeFrom = record.History.last() + 1
	record.History.set(whole)
	record.Balance, record.Played = max(0, record.Balance), max(record.Played, len(whole))
	record.Granted = record.Balance - record.Net
	return errors.Join(
		raiseSequence(r.tx.Bucket(roundsBucket), record.WholeFrom), forget(r.tx, id, lost), put(r.tx, playersBucket, []byte(id), record),
	)
}

// recoverRound sees to it that a round or a history entry is there, if any copy of it is.
func (r *repair) recoverRound(key []byte) (found bool, err error) {
	if r.has(roundsBucket, key) {
		return true, nil
	}
	value := r.spares.inSnapshot(roundsBucket, key)
	if stale := r.spares.staleCopies(roundsBucket, key); value == nil && len(stale) > 0 {
		value = stale[0]
	}
	if value == nil {
		return false, nil
	}
	return true, r.keep(roundsBucket, key, value)
}

func counted(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
