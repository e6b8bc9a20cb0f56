package hub

import (
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table/phrase"
)

// show replaces the view that publish sends.
func (h *Hub) show(view *game.View, mayMerge bool) {
	h.view.Store(view)
	if mayMerge {
		h.audience.markAllLagging()
	} else {
		h.audience.markAllStale()
	}
	h.signalHeatOver(view)
}

// tell sends everyone a message, which overtakes no change.
func (h *Hub) tell(message any) {
	h.catchUp()
	h.audience.tell(message)
}

// catchUp sends what is being held back for merging.
func (h *Hub) catchUp() {
	h.audience.stopLagging()
	h.publish()
}

// publish sends a state to each viewer whose own is stale, once all that follows from an event is done.
func (h *Hub) publish() {
	switch now := time.Now(); {
	case h.stalled:
		h.publishFrozen(game.CannotSave)
	case !h.busy:
		h.noteEmptiness(now)
		h.audience.acknowledge(now)
		h.audience.endMergingIfDue(now)
		shared := h.view.Load().At(now)
		h.audience.send(h.withAnnouncements(&shared), func(v *Viewer) wire.You { return h.game.You(v.playerID()) })
	}
}

// publishFrozen repeats the last view, since what came after is not saved.
func (h *Hub) publishFrozen(why phrase.Sentence) {
	view := h.view.Load()
	shared := view.Frozen(why)
	h.audience.send(h.withAnnouncements(&shared), func(v *Viewer) wire.You {
		if v.player == nil {
			return wire.You{}
		}
		return view.FrozenYou(h.players.asPlayer(v.player), v.balance)
	})
}
