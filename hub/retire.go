package hub

import (
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/hub/wire"
)

// EmptySince is when the last seat came free and the last viewer left, or nil while anyone is there.
func (h *Hub) EmptySince() *time.Time { return h.emptySince.Load() }

func (h *Hub) empty() bool { return len(h.audience.viewers) == 0 && h.game.Empty() }

func (h *Hub) noteEmptiness(now time.Time) {
	if !h.empty() {
		h.emptySince.Store(nil)
	} else if h.EmptySince() == nil {
		h.emptySince.Store(new(now))
	}
}

// Ended reports whether the table has stopped for good, and not merely with the server.
func (h *Hub) Ended() bool { return h.ended.Load() }

// Retire ends the table if it is empty, and reports whether it did.
func (h *Hub) Retire() bool {
	return h.end(h.empty) == nil
}

// Close sends everyone from their seats, plays out and settles any round, and ends the table.
func (h *Hub) Close() error {
	if err := h.submit(game.Closing{}); err != nil {
		return err
	}
	// The table takes this only once the settlement is saved, or has failed.
	return h.end(func() bool { return true })
}

func (h *Hub) end(may func() bool) error {
	err := h.request(func() error {
		if !may() || !h.game.BetweenRounds() {
			return wire.Refuse(wire.Unavailable, "table.cannot_close", "The last round cannot be saved just now, so the table stays.")
		}
		h.ended.Store(true)
		return nil
	})
	if err == nil {
		<-h.done
	}
	return err
}
