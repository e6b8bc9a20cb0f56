package night

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

const (
	// tick is how often the clock is saved and the tables are looked over.
	tick = time.Second
	// longestTick tells a tick that is late from a server that has slept.
	longestTick = 3 * tick
)

// evening is a saved night, or nil, with its tables and guests. It is replaced, never changed in place.
type evening struct {
	*persist.CasinoNight
	hubs []*hub.Hub
	// guests are retained while the night is on, in the order in which they came.
	guests []*persist.Player
	// counted is when Left was right.
	counted time.Time
}

func (e *evening) status() wire.Status {
	switch {
	case e.CasinoNight == nil:
		return wire.None
	case e.Over:
		return wire.Finished
	case e.Closing:
		return wire.Closing
	}
	return wire.Running
}

func (e *evening) on() bool { return e.CasinoNight != nil && !e.Over }

func (e *evening) counting() bool { return e.status() == wire.Running && !e.Paused }

// spent is the playing time that has yet to be taken off Left.
func (e *evening) spent(now time.Time) time.Duration {
	if !e.counting() {
		return 0
	}
	since := now.Sub(e.counted)
	if since > longestTick {
		since = tick
	}
	return min(since, e.Left)
}

// timeLeft runs no further ahead of the disk than a tick, so that it never goes back up.
func (e *evening) timeLeft(now time.Time) time.Duration { return e.Left - min(e.spent(now), tick) }

// guest finds one of the night's guests, and is nil for anyone else.
func (e *evening) guest(playerID string) *persist.Player {
	if at := slices.IndexFunc(e.guests, func(guest *persist.Player) bool { return guest.ID() == playerID }); at >= 0 {
		return e.guests[at]
	}
	return nil
}

// instructTables brings each table into line with the pause and the last hands.
func (e *evening) instructTables() (err error) {
	for _, h := range e.hubs {
		summary := h.Summary()
		if err == nil && e.Closing && summary.Night.LastHands == 0 {
			err = h.CallLastHands()
		}
		if err == nil && summary.Paused != e.Paused {
			err = h.Change(wire.TableChange{Paused: &e.Paused})
		}
	}
	return err
}

// Status is how far the night has come.
func (d *Director) Status() wire.Status { return d.latest.Load().status() }

// On reports whether a night is running or closing.
func (d *Director) On() bool { return d.latest.Load().on() }
