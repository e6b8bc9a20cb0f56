package hub

import (
	"slices"

	"github.com/blackjack/blackjack/hub/wire"
)

const pausedMessage = "The table is paused because the server cannot save. Your chips are safe, and play goes on once it can."

// audience is a table's viewers and what they were last shown.
type audience struct {
	viewers []*Viewer
	shown   wire.Shared
}

func (a *audience) add(v *Viewer) {
	v.stale = true
	a.viewers = append(a.viewers, v)
}

func (a *audience) remove(v *Viewer) {
	a.viewers = slices.DeleteFunc(a.viewers, func(other *Viewer) bool { return other == v })
}

func (a *audience) markAllStale() {
	for _, v := range a.viewers {
		v.stale = true
	}
}

func (a *audience) tell(line wire.ChatLine) {
	text := mustJSON(line)
	for _, v := range a.viewers {
		v.out.Message(text)
	}
}

func (a *audience) publish(you func(*member) wire.You) {
	a.send(a.shown, func(v *Viewer) wire.You {
		v.acked = v.applied
		return you(v.member)
	})
}

// publishPaused repeats what was last shown, since what came after is not saved.
func (a *audience) publishPaused() {
	frozen := a.shown
	frozen.Paused, frozen.TimeLeftMS, frozen.ClockMS = pausedMessage, 0, 0
	a.send(frozen, func(v *Viewer) wire.You { return v.member.identity() })
}

// send encodes the shared part once, and joins each stale viewer's own part to it.
func (a *audience) send(shared wire.Shared, you func(*Viewer) wire.You) {
	var head []byte
	for _, v := range a.viewers {
		if !v.stale {
			continue
		}
		if head == nil {
			head = mustJSON(shared)
			head = append(head[:len(head)-1], `,"you":`...)
		}
		own := you(v)
		own.Ack = v.acked
		v.out.State(head, append(mustJSON(own), '}'))
		v.stale = false
	}
}
