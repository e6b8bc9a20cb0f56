package hub

import (
	"slices"
	"sync"
	"time"

	"github.com/blackjack/blackjack/hub/internal/encode"
	"github.com/blackjack/blackjack/hub/metrics"
	"github.com/blackjack/blackjack/hub/wire"
)

// audience is a table's viewers.
type audience struct {
	viewers []*Viewer
	joined  int // how many ever have, which numbers them
	merging merging
	results encode.Results
	metrics *metrics.Metrics
}

func (a *audience) add(v *Viewer) {
	a.joined++
	v.number, v.stale = a.joined, true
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

// abandon refuses the commands whose effect was never shown before a fault.
func (a *audience) abandon(why error) {
	for _, v := range a.viewers {
		if v.unanswered > v.acked {
			a.refuse(v, v.unanswered, why)
		}
		v.applied, v.stale = v.acked, true
	}
}

func (a *audience) refuse(v *Viewer, id int, err error) {
	if id == v.unanswered {
		v.unanswered = 0
	}
	refusal := wire.Refusal(id, err)
	a.metrics.Refusal(refusal.Code)
	v.out.Message(encode.JSON(refusal))
}

func (a *audience) markAllStale() {
	for _, v := range a.viewers {
		v.stale = true
	}
}

func (a *audience) markAllLagging() {
	for _, v := range a.viewers {
		v.lagging = true
	}
}

func (a *audience) stopLagging() {
	for _, v := range a.viewers {
		v.stopLagging()
	}
}

func (a *audience) tell(message any) {
	text := encode.JSON(message)
	for _, v := range a.viewers {
		v.out.Message(text)
	}
}

// acknowledge lets each viewer's next state answer the commands that were taken.
func (a *audience) acknowledge(now time.Time) {
	for _, v := range a.viewers {
		if v.acked != v.applied {
			v.acked = v.applied
			a.metrics.Action(now.Sub(v.sentAt))
		}
	}
}

// answer brings an actor up to date unless more is to come from them, and the others when the merging allows.
func (a *audience) answer(v *Viewer, more bool) {
	if a.merging.add(time.Now(), more); !more {
		v.stopLagging()
	}
}

func (a *audience) endMergingIfDue(now time.Time) {
	if !slices.ContainsFunc(a.viewers, func(v *Viewer) bool { return v.lagging && !v.stale }) {
		a.merging.cancel()
	} else if a.merging.take(now) {
		a.stopLagging()
	}
}

// scratch is shared by all tables, so that a buffer is seldom cold and an idle table holds none.
var scratch = sync.Pool{New: func() any { return new(encode.State) }}

// send encodes the shared part once, and joins each stale viewer's own part to it.
func (a *audience) send(shared *wire.Shared, you func(*Viewer) wire.You) {
	if !slices.ContainsFunc(a.viewers, func(v *Viewer) bool { return v.stale }) {
		return
	}
	state := scratch.Get().(*encode.State)
	defer scratch.Put(state)
	state.Share(shared, a.results.Text(shared.Result))
	for _, v := range a.viewers {
		if v.stale {
			own := you(v)
			own.Ack, v.balance, v.stale, v.lagging = v.acked, own.Balance, false, false
			v.out.State(state.For(own))
		}
	}
}
