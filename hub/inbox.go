package hub

import (
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/hub/wire"
)

type messageKind int

const (
	commanding messageKind = iota
	joining
	leaving
	noMore
)

// message is what a viewer sends its table.
type message struct {
	viewer  *Viewer
	kind    messageKind
	command wire.Command
	more    bool // the viewer's next message has come already
	sentAt  time.Time
}

func (h *Hub) receive(m *message) {
	switch v := m.viewer; m.kind {
	case joining:
		h.audience.add(v)
		h.introduce(v)
	case leaving:
		h.audience.remove(v)
		h.feed(game.Departed{Player: v.playerID(), Viewer: v.number})
	case commanding:
		h.takeCommand(v, m)
	case noMore:
		h.audience.answer(v, false)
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
	if refusal != nil {
		h.audience.answer(v, false) // The refusal may be about something that it has yet to see.
		h.publish()
		h.audience.refuse(v, m.command.ID, refusal)
		return
	}
	v.applied, v.sentAt, v.lagging = m.command.ID, m.sentAt, true
	h.audience.answer(v, m.more)
}
