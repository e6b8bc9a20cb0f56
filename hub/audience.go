package hub

import (
	"slices"
	"sync"
	"time"

	"github.com/blackjack/blackjack/hub/internal/encode"
	"github.com/blackjack/blackjack/hub/wire"
)

const pausedMessage = "The table is paused because the server cannot save. Your chips are safe, and play goes on once it can."

// audience is a table's viewers and what they were last shown.
type audience struct {
	viewers []*Viewer
	shown   wire.Shared
	encoder encode.Encoder
}

func (a *audience) add(v *Viewer) {
	v.stale = true
	a.viewers = append(a.viewers, v)
}

func (a *audience) remove(v *Viewer) {
	if i := slices.Index(a.viewers, v); i >= 0 {
		a.viewers = slices.Delete(a.viewers, i, i+1)
		v.release()
	}
}

func (a *audience) releaseAll() {
	for _, v := range a.viewers {
		v.release()
	}
}

// abandon refuses the commands whose effect was never shown, and parts the viewers from a broken game.
func (a *audience) abandon(why error) {
	for _, v := range a.viewers {
		if v.unanswered > v.acked {
			v.refuse(v.unanswered, why)
		}
		v.member, v.applied, v.stale = nil, v.acked, true
	}
}

func (a *audience) allAside(m *member) bool {
	return !slices.ContainsFunc(a.viewers, func(v *Viewer) bool { return v.member == m && !v.aside })
}

func (a *audience) markAllStale() {
	for _, v := range a.viewers {
		v.stale = true
	}
}

func (a *audience) tell(line wire.ChatLine) {
	text := encode.JSON(line)
	for _, v := range a.viewers {
		v.out.Message(text)
	}
}

func (a *audience) publish(you func(*member) wire.You) {
	a.send(&a.shown, func(v *Viewer) wire.You {
		if v.acked != v.applied {
			v.acked = v.applied
			v.hub.config.Metrics.Action(time.Since(v.sentAt))
		}
		return you(v.member)
	})
}

// publishPaused repeats what was last shown, since what came after is not saved.
func (a *audience) publishPaused(why string) {
	frozen := a.shown
	frozen.Paused, frozen.TimeLeftMS, frozen.ClockMS = why, 0, 0
	a.send(&frozen, func(v *Viewer) wire.You {
		if v.player == nil {
			return wire.You{}
		}
		you := identityOf(v.player, nameOf(v.player), v.hub.code)
		if frozen.Heat != nil {
			you.Balance, you.CanReset, you.Held = v.balance, false, nil
		}
		return you
	})
}

// scratch is shared by all tables, so that a buffer is seldom cold and an idle table holds none.
var scratch = sync.Pool{New: func() any { return new([]byte) }}

// send encodes the shared part once, and joins each stale viewer's own part to it.
func (a *audience) send(shared *wire.Shared, you func(*Viewer) wire.You) {
	buffer := scratch.Get().(*[]byte)
	defer scratch.Put(buffer)
	head := 0
	for _, v := range a.viewers {
		if !v.stale {
			continue
		}
		if head == 0 {
			*buffer = a.encoder.Head((*buffer)[:0], shared)
			head = len(*buffer)
		}
		own := you(v)
		own.Ack, v.balance = v.acked, own.Balance
		*buffer = a.encoder.Tail((*buffer)[:head], &own)
		v.out.State((*buffer)[:head], (*buffer)[head:])
		v.stale = false
	}
}
