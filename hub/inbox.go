package hub

import (
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/hub/wire"
)

// message is a viewer joining, leaving or sending a command.
type message struct {
	viewer      *Viewer
	join, leave bool
	command     wire.Command
	more        bool // the viewer's next message has come already
	sentAt      time.Time
}

func (h *Hub) receive(m *message) {
	switch v := m.viewer; {
	case m.join:
		h.audience.add(v)
		h.introduce(v)
	case m.leave:
		h.audience.remove(v)
		h.feed(game.Departed{Player: v.playerID(), Viewer: v.number})
	default:
		h.takeCommand(v, m)
	}
}

// introduce tells the game of a viewer, unless that only watches.
func (h *Hub) introduce(v *Viewer) {
	if v.player != nil {
		h.feed(game.Arrived{Player: h.players.add(v.player), Viewer: v.number})
	}
}

func (h *Hub) takeCommand(v *Viewer, m *message) {
	v.unanswered = m.command.ID
	refusal := h.ask(game.Commanded{Player: v.playerID(), Viewer: v.number, Command: m.command})
	h.audience.merging.add(time.Now(), m.more)
	if refusal != nil {
		v.stopLagging() // The refusal may be about something that it has yet to see.
		h.publish()
		h.audience.refuse(v, m.command.ID, refusal)
		return
	}
	if v.applied, v.sentAt, v.lagging = m.command.ID, m.sentAt, true; !m.more {
		v.stopLagging()
	}
}
