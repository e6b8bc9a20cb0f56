package hub

import (
	"sync/atomic"

	"github.com/blackjack/blackjack/hub/wire"
)

// Announce tells everyone at the table how far the server's tournament has come. It never waits for the goroutine.
func (h *Hub) Announce(status wire.Status) { h.announce(&h.tournament, status) }

// AnnounceNight does the same for its night.
func (h *Hub) AnnounceNight(status wire.Status) { h.announce(&h.night, status) }

func (h *Hub) announce(of *atomic.Value, status wire.Status) {
	if status == wire.None {
		status = ""
	}
	if told, _ := of.Swap(status).(wire.Status); told != status {
		signal(h.announced)
	}
}

func (h *Hub) withAnnouncements(shared *wire.Shared) *wire.Shared {
	shared.Tournament, _ = h.tournament.Load().(wire.Status)
	shared.Night, _ = h.night.Load().(wire.Status)
	return shared
}

// signal never waits: one signal that is still unread stands for all.
func signal(to chan<- struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}
