package persist

import (
	"cmp"
	"errors"
	"maps"
	"slices"
)

const backFromCopy = "The record is back from its latest copy, with %d chips."

// fillPlayers rebuilds each player whose record is lost or may be out of date.
func (r *repair) fillPlayers() error {
	entries := r.entriesInDoubt()
	ids := slices.AppendSeq(r.spares.keys(playersBucket), maps.Keys(entries))
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		if len(entries[id]) > 0 || r.doubts(playersBucket, []byte(id)) {
			slices.Sort(entries[id])
			if err := errors.Join(r.fillPlayer(id, slices.Compact(entries[id])), r.commitIfDue()); err != nil {
				return err
			}
		}
	}
	return nil
}

// entriesInDoubt lists, by player, the rounds for which there is a history entry and maybe no record to go with it.
func (r *repair) entriesInDoubt() map[string][]uint64 {
	entries := map[string][]uint64{}
	_ = r.tx.Bucket(roundsBucket).ForEach(func(key, _ []byte) error {
		if id := key[min(len(key), numberBytes):]; len(id) > 0 && (r.damage.Behind || !r.has(playersBucket, id)) {
			entries[string(id)] = append(entries[string(id)], numberOf(key))
		}
		return nil
	})
	for stale := range r.spares.stale[string(roundsBucket)] {
		key := []byte(stale)
		id := key[min(len(key), numberBytes):]
		if len(id) > 0 && r.doubts(playersBucket, id) && r.damage.Lost(roundsBucket, key) && numberOf(key) > r.spares.snapshotRounds() {
			entries[string(id)] = append(entries[string(id)], numberOf(key))
		}
	}
	return entries
}

// fillPlayer takes the latest copy of a record, and adds the rounds that are known to have come after it.
func (r *repair) fillPlayer(id string, entries []uint64) error {
	salvaged, stored, _ := readPlayer(r.tx, id) // One that cannot be read is as good as lost.
	change, listed := r.spares.changed.get(playersBucket, []byte(id))
	if listed && change == nil {
		return r.erase(id, entries)
	}
	copies := r.copiesOfPlayer(id)
	if r.spares.erased[id] && !r.Incomplete && len(copies) > 0 {
		copies, entries = copies[:1], nil // Any other may be from before the erasure, and yet end on a later round.
	}
	record, copied := playerRecord{Account: newAccount()}, false
	if len(copies) > 0 {
		// Of several that end on the same round, this gives the first.
		record, copied = slices.MaxFunc(copies, func(a, b playerRecord) int { return cmp.Compare(a.History.last(), b.History.last()) }), true
	}
	if copied && r.wasErased(id, record, entries) {
		record, copied = playerRecord{Account: newAccount()}, false
	}
	copiesDisagree := slices.ContainsFunc(copies, func(c playerRecord) bool {
		return c.History.last() == record.History.last() && c.Balance != record.Balance
	})
	later := slices.DeleteFunc(entries, func(round uint64) bool { return round <= record.History.last() })
	if !copied && len(later) == 0 {
		return nil
	}
	if err := errors.Join(r.rollForward(id, &record, later), put(r.tx, playersBucket, []byte(id), record)); err != nil {
		return err
	}
	switch r.rebuilt[id] = !stored || record.Account != salvaged.Account; {
	case len(later) > 0:
		r.tell(id, "The record is rebuilt from their rounds, with %d chips. Any gift or reset after the last round is missing.", record.Balance)
	case r.rebuilt[id] && r.Incomplete:
		r.tell(id, backFromCopy, record.Balance)
	case r.rebuilt[id]:
		r.tellMinor(id, backFromCopy, record.Balance)
	case copiesDisagree && !listed:
		r.tell(id, "They have %d chips, but a last gift or reset may be missing.", record.Balance)
	}
	return nil
}

// copiesOfPlayer puts the likeliest to be the latest first.
func (r *repair) copiesOfPlayer(id string) (copies []playerRecord) {
	key := []byte(id)
	change, _ := r.spares.changed.get(playersBucket, key)
	for _, value := range [][]byte{change, r.spares.inSnapshot(playersBucket, key), r.tx.Bucket(playersBucket).Get(key)} {
		if record, err := decode[playerRecord](playersBucket, key, value); err == nil {
			copies = append(copies, record)
		}
	}
	for _, value := range r.spares.staleCopies(playersBucket, key) {
		record, err := decode[playerRecord](playersBucket, key, value)
		last := record.History.last()
		if err == nil && (r.spares.snapshot == nil || last > r.spares.snapshotRounds() || len(copies) > 0 && last == copies[0].History.last()) {
			copies = append(copies, record)
		}
	}
	return copies
}

// wasErased reports whether a copy ends on a round that has gone from a sound part of the file, and not for lack of room in the history.
func (r *repair) wasErased(id string, copied playerRecord, entries []uint64) bool {
	last := entryKey(copied.History.last(), id)
	return len(copied.History) > 0 && !r.has(roundsBucket, last) && !r.damage.Lost(roundsBucket, last) && len(entries) < HistoryLength
}

// erase takes out what is left of a player whose record the list of changes has as deleted.
func (r *repair) erase(id string, entries []uint64) error {
	return errors.Join(forget(r.tx, id, entries), r.tx.Bucket(playersBucket).Delete([]byte(id)))
}

// rollForward adds later rounds to a record. The last one's history entry has the account as that round left it.
func (r *repair) rollForward(id string, record *playerRecord, rounds []uint64) error {
	if len(rounds) == 0 {
		return nil
	}
	last := entryKey(rounds[len(rounds)-1], id)
	if _, err := r.recoverRound(last); err != nil {
		return err
	}
	entry, _, err := get[historyRecord](r.tx, roundsBucket, last)
	record.Balance, record.Net, record.Granted = entry.Balance, entry.Net, entry.Balance-entry.Net
	record.Played += len(rounds)
	record.Stats.Rounds += len(rounds)
	all := append(record.History.appendTo(nil), rounds...)
	surplus := max(0, len(all)-HistoryLength)
	record.History.set(all[surplus:])
	return errors.Join(err, forget(r.tx, id, all[:surplus]))
}
