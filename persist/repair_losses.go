package persist

import (
	"fmt"
	"maps"
	"slices"

	"github.com/blackjack/blackjack/table"
)

// Loss is something that a repair could not bring back for certain.
type Loss struct {
	// Player is empty where it is nobody's alone, and Name if they chose none or that is lost too.
	Player, Name string
	// What is in whole sentences.
	What string
	// Minor is set where nothing suggests that the player's chips have changed.
	Minor bool
}

// tell notes a loss of that player's, or of everyone's for none.
func (r *repair) tell(playerID, format string, args ...any) {
	record, _, _ := readPlayer(r.tx, playerID) // Without a name, the ID will do.
	r.Losses = append(r.Losses, Loss{Player: playerID, Name: record.Name, What: fmt.Sprintf(format, args...)})
}

// tellMinor is tell for a [Loss] that is Minor.
func (r *repair) tellMinor(playerID, format string, args ...any) {
	r.tell(playerID, format, args...)
	r.Losses[len(r.Losses)-1].Minor = true
}

// nameTheUntraced names those who are known to have played and of whom no copy is left.
func (r *repair) nameTheUntraced() error {
	if !r.Incomplete {
		return nil
	}
	tables, err := readTables(r.tx)
	untraced := map[string]bool{}
	for _, t := range tables {
		for id := range t.Night.Winnings {
			untraced[id] = r.doubts(playersBucket, []byte(id)) && !r.has(playersBucket, []byte(id))
		}
	}
	for _, id := range slices.Sorted(maps.Keys(untraced)) {
		if untraced[id] {
			r.tell(id, "Nothing is left of the record, so they start again with %d chips.", table.StartingChips)
		}
	}
	return err
}

// warnOfUnseenLosses says what may be wrong unseen, where the spares are not known to be up to date.
func (r *repair) warnOfUnseenLosses() error {
	if !r.Incomplete {
		return nil
	}
	cause := "Some changes since the snapshot may be missing."
	if r.spares.snapshot == nil {
		cause = "There was no snapshot to compare with."
	}
	switch {
	case r.damage.Hit(playersBucket) || r.damage.Hit(stacksBucket) && r.tx.Bucket(nightsBucket).Sequence() > 0:
		r.tell("", "%s Anyone whose chips have left no trace cannot be named, and starts afresh. A record that was erased may be back.", cause)
	case r.damage.Behind:
		r.tell("", "%s The very last round or act that was saved may be undone.", cause)
	}
	return nil
}
