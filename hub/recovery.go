package hub

import (
	"fmt"
	"runtime/debug"
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/table/phrase"
)

// A fault that comes straight back is retried ever more slowly.
const (
	firstRecoveryDelay   = 100 * time.Millisecond
	longestRecoveryDelay = time.Minute
)

var (
	recovering    = phrase.New("pause.recovering", "The table has met a fault and is starting again. Your chips are safe.")
	errRecovering = game.RefusalInPause(recovering)
)

// catchPanic turns a panic into an error, so that a fault stays within its table.
func catchPanic(work func() error) (err error) {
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
	defer h.solver.stop()
	defer h.judging.stop()
	delay := time.Duration(0)
	for {
		began := time.Now()
		err := catchPanic(func() error {
			h.play()
			h.leavePlayers()
			return nil
		})
		if err == nil {
			return
		}
		if time.Since(began) > longestRecoveryDelay {
			delay = 0
		}
		h.audience.abandon(errRecovering)
		for ; err != nil; err = catchPanic(h.reload) {
			h.log.Error("table starting again after a fault", "error", err)
			delay = min(max(firstRecoveryDelay, 2*delay), longestRecoveryDelay)
			if !h.standBy(delay) {
				return
			}
		}
	}
}

// standBy keeps viewers informed, without the game, until the time is up. It reports false if the table is stopped first.
func (h *Hub) standBy(delay time.Duration) bool {
	over := time.After(delay)
	for {
		h.publishFrozen(recovering)
		select {
		case <-h.quit:
			return false
		case <-over:
			return true
		case r := <-h.requests:
			r.answer <- errRecovering
		case m := <-h.inbox:
			switch m.kind {
			case joining:
				h.audience.add(m.viewer)
			case leaving:
				h.audience.remove(m.viewer)
			case commanding:
				h.audience.refuse(m.viewer, m.command.ID, errRecovering)
			}
		}
	}
}

// reload keeps every stake held until the saved round has claimed its own, so that no other table can spend it.
func (h *Hub) reload() error {
	saved, err := h.config.Store.RecoverTable(h.identity.code)
	if err != nil {
		return err
	}
	if err := h.restore(saved); err != nil {
		return err
	}
	h.players.endHolds(h.game.HasStake)
	for _, v := range h.audience.viewers {
		h.introduce(v)
	}
	return nil
}
