package hub

import (
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// Outbox takes a viewer's messages from the hub's goroutine, so it must never block.
type Outbox interface {
	// State takes a state as two pieces of JSON text, to be sent as one. It may
	// replace a state that is still unsent. Neither piece may be kept after the call.
	State(head, tail []byte)
	// Message takes any other message. It must be sent, and before any later state.
	Message(text []byte)
}

// Viewer is one connection to a table. Use it from one goroutine.
type Viewer struct {
	hub    *Hub
	player *persist.Player
	out    Outbox

	// The rest belongs to the hub's goroutine.
	number int // by which the game knows it
	// applied is the id of the last command taken, and acked of the last whose effect may be shown.
	applied, acked int
	// unanswered is the id of the last command that was begun and not refused.
	unanswered int
	sentAt     time.Time // of the last command taken
	balance    int       // as last shown
	// A viewer that is stale needs a state at once, and one that is lagging when the merging is due.
	stale, lagging bool
}

func (v *Viewer) stopLagging() { v.stale = v.stale || v.lagging }

// Join adds a viewer, whose outbox gets a state at once. A nil player only
// watches. It reports false if the table has stopped.
func (h *Hub) Join(player *persist.Player, out Outbox) (*Viewer, bool) {
	v := &Viewer{hub: h, player: player, out: out}
	if player != nil {
		player.Retain() // The audience takes over this use.
	}
	joined := v.post(message{kind: joining})
	if !joined {
		v.release()
	}
	return v, joined
}

// Send hands a command to the table. The answer comes through the outbox.
func (v *Viewer) Send(command wire.Command) { v.post(message{command: command, sentAt: time.Now()}) }

// SendWithMore is Send for a command whose next has come already, so that one state can answer both.
// The answer waits for the next Send or NoMore, or for a tenth of a second.
func (v *Viewer) SendWithMore(command wire.Command) {
	v.post(message{command: command, more: true, sentAt: time.Now()})
}

// NoMore says that no command follows a [Viewer.SendWithMore] after all.
func (v *Viewer) NoMore() { v.post(message{kind: noMore}) }

// Leave ends the viewer. Seats stay, since they belong to the player.
func (v *Viewer) Leave() { v.post(message{kind: leaving}) }

func (v *Viewer) post(m message) bool {
	m.viewer = v
	select {
	case v.hub.inbox <- m:
		return true
	case <-v.hub.done:
		return false
	}
}

func (v *Viewer) release() {
	if v.player != nil {
		v.player.Release()
	}
}

// playerID is empty for a watcher.
func (v *Viewer) playerID() string {
	if v.player == nil {
		return ""
	}
	return v.player.ID()
}
