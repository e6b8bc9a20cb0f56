package hub

import (
	"time"

	"github.com/blackjack/blackjack/hub/wire"
)

// EmptySince is when the last seat came free and the last viewer left, or nil while anyone is there.
func (h *Hub) EmptySince() *time.Time { return h.emptySince.Load() }

func (h *Hub) empty() bool { return len(h.audience.viewers) == 0 && len(h.game.seating.members) == 0 }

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
	return h.end(func() bool { return h.empty() }) == nil
}

// Close sends everyone from their seats, plays out and settles any round, and ends the table.
func (h *Hub) Close() error {
	if err := h.control(func(time.Time) error {
		h.game.clear()
		return nil
	}); err != nil {
		return err
	}
	// The table takes this only once the settlement is saved, or has failed.
	return h.end(func() bool { return h.game.round == nil })
}

func (h *Hub) end(may func() bool) error {
	err := h.control(func(time.Time) error {
		if !may() || h.saver.gated() {
			return wire.Errorf(wire.Unavailable, "The last round cannot be saved just now, so the table stays.")
		}
		h.ended.Store(true)
		return nil
	})
	if err == nil {
		<-h.done
	}
	return err
}

func (g *game) clear() {
	if g.table.Heat != nil {
		g.endHeat()
		return
	}
	g.table.Locked, g.table.Paused = true, false
	for len(g.seating.line) > 0 {
		g.stopWaiting(g.seating.line[0])
	}
	for _, seat := range g.seating.taken() {
		g.giveUp(seat)
	}
	g.touchSaved()
}
