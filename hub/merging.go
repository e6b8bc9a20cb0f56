package hub

import (
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/table"
)

// mergeTime is the longest that a neighbour's change waits for company. It leaves 50 ms of the 150 within which everyone has it.
const mergeTime = 100 * time.Millisecond

// merging times the state that commands share when they come together. One at
// a quiet table is shown at once, and all in the next mergeTime at its end.
type merging struct {
	due     time.Time // zero while no viewer lags
	quietAt time.Time
}

// add takes a command. One that has more behind it waits for those, even at a quiet table.
func (m *merging) add(now time.Time, more bool) {
	due := m.quietAt
	if more {
		due = now.Add(mergeTime)
	} else if due.Before(now) {
		due = now
	}
	m.due = game.Earliest(m.due, due)
}

// take reports whether the shared state is due.
func (m *merging) take(now time.Time) bool {
	if m.due.IsZero() || now.Before(m.due) {
		return false
	}
	*m = merging{quietAt: now.Add(mergeTime)}
	return true
}

// cancel is for when nobody is left to wait for.
func (m *merging) cancel() { m.due = time.Time{} }

// stage is how far a round has come. No stage is merged away or held back, so
// everyone sees each commitment, deal and result, and nobody's turn starts unseen.
type stage struct {
	round int
	phase table.Phase
	turn  int // the seat, or -1
}

func stageOf(view *game.View) stage {
	at := stage{round: view.Shared.Round, phase: view.Shared.Phase, turn: -1}
	if turn := view.Shared.Turn; turn != nil {
		at.turn = turn.Seat
	}
	return at
}
