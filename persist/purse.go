package persist

import (
	"errors"

	bolt "go.etcd.io/bbolt"
)

// takingBack holds chips on their way out of a balance, instead of a table's code.
const takingBack = "-"

// ErrNotFree is the error for taking back more chips than a player has free.
var ErrNotFree = errors.New("the player has not that many chips free")

// Purse is chips that tables take holds on: a player's own, or their stack for a night. It is safe for concurrent use.
type Purse struct {
	player *Player
	night  bool

	// Under the player's lock.
	holds map[string]int
	held  int // their sum
}

// Free is the chips less every hold.
func (w *Purse) Free() int {
	w.player.mu.Lock()
	defer w.player.mu.Unlock()
	return w.free()
}

func (w *Purse) free() int {
	switch p := w.player; {
	case p.frozen:
		return 0
	case w.night:
		return p.record.stack.Chips - w.held
	default:
		return p.record.Balance - w.held
	}
}

// Issued is false for the night's purse of someone who is no guest of it.
func (w *Purse) Issued() bool { return !w.night || w.player.Stack().Issued() }

// LastHands is how many of the night's last hands the player has played.
func (w *Purse) LastHands() int { return w.player.Stack().LastHands }

// Stored reports whether the player has a record, which their first settled round makes.
func (w *Purse) Stored() bool {
	w.player.mu.Lock()
	defer w.player.mu.Unlock()
	return w.player.stored
}

// CanReset reports whether these are the player's own chips, and under the smallest one with nothing at stake.
func (w *Purse) CanReset() bool {
	account := w.player.Account()
	return !w.night && account.broke()
}

// Hold adds chips to the stake at a table, or takes them back if
// negative. It returns what was free before, and refuses more than that.
func (w *Purse) Hold(tableCode string, chips int) (free int, ok bool) {
	w.player.mu.Lock()
	defer w.player.mu.Unlock()
	free = w.free()
	if chips > 0 && chips > free {
		return free, false
	}
	if chips != 0 {
		w.setHold(tableCode, w.holds[tableCode]+chips)
		w.player.notify(tableCode)
	}
	return free, true
}

// SetHold makes the whole stake at a table that many chips, if there are enough.
func (w *Purse) SetHold(tableCode string, chips int) bool {
	w.player.mu.Lock()
	defer w.player.mu.Unlock()
	if more := chips - w.holds[tableCode]; more > 0 && more > w.free() {
		return false
	}
	w.setHold(tableCode, chips)
	w.player.notify(tableCode)
	return true
}

func (w *Purse) setHold(tableCode string, chips int) {
	w.held += chips - w.holds[tableCode]
	switch {
	case chips == 0:
		delete(w.holds, tableCode)
	case w.holds == nil:
		w.holds = map[string]int{tableCode: chips}
	default:
		w.holds[tableCode] = chips
	}
}

// Holds is the chips at stake, by table code.
func (w *Purse) Holds() map[string]int { return w.HoldsBeside("") }

// HoldsBeside is the same without one table. It is nil, and costs nothing, where there is no other stake.
func (w *Purse) HoldsBeside(tableCode string) (holds map[string]int) {
	w.player.mu.Lock()
	defer w.player.mu.Unlock()
	if w.held == 0 || w.held == w.holds[tableCode] {
		return nil
	}
	for code, chips := range w.holds {
		if code == tableCode || code == takingBack {
			continue
		}
		if holds == nil {
			holds = map[string]int{}
		}
		holds[code] = chips
	}
	return holds
}

// Give adds chips as a grant, or takes back free ones if negative.
// After an error it has done neither.
func (w *Purse) Give(chips int) error {
	if chips >= 0 {
		return w.grant(chips, "")
	}
	w.player.taking.Lock()
	defer w.player.taking.Unlock()
	if chips < -w.Free() || !w.SetHold(takingBack, -chips) {
		return ErrNotFree
	}
	defer w.SetHold(takingBack, 0)
	return w.grant(chips, takingBack)
}

func (w *Purse) grant(chips int, endsHold string) error {
	return w.player.store.writer.queue(now, nil, w.player.update(endsHold, func(_ *bolt.Tx, record *playerRecord) error {
		if w.night {
			record.stack.give(chips)
		} else {
			record.Balance += chips
			record.Granted += chips
		}
		return nil
	})).Wait()
}
