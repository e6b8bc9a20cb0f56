package hub

import (
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
)

// play is the table's loop. It returns once the table has stopped.
func (h *Hub) play() {
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	h.feed(game.Tick{})
	for running := true; running && !h.ended.Load(); running = h.takeNext(alarm) {
		h.publish()
		h.setAlarm(alarm)
	}
	h.catchUp()
}

// takeNext waits for one thing to happen, and reports false if that is the table being stopped.
// Within play, its frame would lie under the encoder's, and double the stack of every table.
func (h *Hub) takeNext(alarm *time.Timer) bool {
	inbox, requests := h.inbox, h.requests
	if h.busy && !h.stalled {
		if inbox = nil; !h.openToHost {
			requests = nil
		}
	}
	select {
	case <-h.quit:
		h.saveOnStop()
		return false
	case m := <-inbox:
		h.receive(&m)
	case r := <-requests:
		r.serve()
	case <-h.players.changed:
		h.feed(game.PlayersChanged{Players: h.players.all()})
		h.audience.markAllStale() // Balances are shown even during a stall.
	case <-h.announced:
		h.audience.markAllStale()
	case <-h.saver.oldestDone():
		h.followDisk(h.saver.finishOldest(time.Now()))
	case result := <-h.solver.done:
		h.feed(h.solver.take(result))
	case result := <-h.judging.done:
		h.feed(h.judging.take(result))
	case <-alarm.C:
		h.followDisk(game.Tick{})
	}
	return true
}

func (h *Hub) setAlarm(alarm *time.Timer) {
	due := game.Earliest(h.saver.due(h.stalled), h.wake)
	if !h.busy && !h.stalled {
		due = game.Earliest(due, h.audience.merging.due)
	}
	if h.alarm = due; due.IsZero() {
		alarm.Stop()
	} else {
		alarm.Reset(time.Until(due))
	}
}

// followDisk stalls or resumes the game as the saver stands, and then gives it an event, if there is one.
func (h *Hub) followDisk(event game.Event) {
	now := time.Now()
	h.noticeSleep(now)
	h.saver.flushIfDue(now)
	if stuck := h.saver.stuck(now); stuck != h.stalled {
		h.audience.markAllStale()
		if h.stalled = stuck; stuck {
			h.feed(game.Stalled{})
		} else {
			h.feed(game.Resumed{})
		}
	}
	if event != nil {
		h.feed(event)
	}
}

// saveOnStop gives what is unsaved one last try.
func (h *Hub) saveOnStop() {
	h.saver.flush()
	if checkpoint, needed := h.game.Unsaved(); needed {
		h.config.Store.SaveTableSoon(h.recordOf(checkpoint))
	}
}

// leavePlayers returns the bets that were not dealt. Dealt stakes stay held, or another
// table could spend chips that the round needs when it is restored.
func (h *Hub) leavePlayers() {
	h.players.endHolds(h.game.HasStake)
	h.players.keepOnly(h.game.HasStake)
	h.players.unwatch()
}
