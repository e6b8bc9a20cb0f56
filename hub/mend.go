package hub

import (
	"fmt"
	"runtime/debug"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

const (
	brokenMessage = "The table has met a fault and is starting again. Your chips are safe."

	// A fault that comes straight back is retried ever more slowly.
	firstMendDelay   = 100 * time.Millisecond
	longestMendDelay = time.Minute
)

var errBroken = wire.Errorf(wire.Paused, brokenMessage)

// guarded turns a panic into an error, so that a fault stays within its table.
func guarded(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return work()
}

// run plays until the table stops. After a panic nothing in memory is trusted,
// and the table goes on from what was saved, as it would after a crash.
func (h *Hub) run() {
	defer close(h.done)
	defer h.audience.releaseAll()
	delay := time.Duration(0)
	for {
		began := time.Now()
		err := guarded(h.play)
		if err == nil {
			return
		}
		if time.Since(began) > longestMendDelay {
			delay = 0
		}
		h.audience.abandon(errBroken)
		for ; err != nil; err = guarded(h.rebuild) {
			h.log.Error("table starting again after a fault", "error", err)
			delay = min(max(firstMendDelay, 2*delay), longestMendDelay)
			if !h.standBy(delay) {
				h.game.coach.stop()
				return
			}
		}
	}
}

// standBy keeps viewers informed, without the game, until the time is up. It reports false if the table is stopped first.
func (h *Hub) standBy(delay time.Duration) bool {
	over := time.After(delay)
	for {
		h.audience.publishPaused(brokenMessage)
		select {
		case <-h.quit:
			return false
		case <-over:
			return true
		case e := <-h.inbox:
			switch {
			case e.act != nil:
				e.answer <- errBroken
			case e.join:
				h.audience.add(e.viewer)
			case e.leave:
				h.audience.remove(e.viewer)
			default:
				e.viewer.refuse(e.command.ID, errBroken)
			}
		}
	}
}

// rebuild keeps every stake held until the saved round has claimed its own, so that no other table can spend it.
func (h *Hub) rebuild() error {
	old := h.game
	saved, err := h.config.Store.RecoverTable(h.code)
	if err != nil {
		return err
	}
	if err := h.load(saved); err != nil {
		return err
	}
	old.coach.stop()
	for player := range old.seating.members {
		h.handOver(player)
	}
	h.paused = false
	for _, v := range h.audience.viewers {
		h.game.arrive(v)
	}
	return nil
}

// handOver ends the broken game's use of a player.
func (h *Hub) handOver(player *persist.Player) {
	m := h.game.seating.members[player]
	if m == nil || !h.game.seating.hasBet(m) {
		player.SetHold(h.code, 0)
	}
	if m == nil {
		player.Watch(h.code, nil)
	}
	player.Release()
}
