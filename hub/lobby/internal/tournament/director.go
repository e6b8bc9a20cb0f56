// Package tournament takes a tournament's entries and the host's orders, and directs its tables from stage to stage.
package tournament

import (
	"fmt"
	"sync/atomic"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/lobby/internal/directing"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// Owner owns a tournament's tables in the store.
const Owner = "tournament"

const (
	// stageBreak leaves a stage's last hand on the screens before its tables go.
	stageBreak = 8 * time.Second
	retryDelay = time.Second
)

// ErrTableStays answers a host who would close one of the tournament's tables.
var ErrTableStays = wire.Refuse(wire.InTournament, "tournament.table_stays", "That table goes when its stage of the tournament ends.")

// Director runs a server's one tournament, and is safe for concurrent use. All that
// it does follows from what is saved, so after a crash it only has to look again.
type Director struct {
	config hub.Config
	lobby  directing.Lobby
	wake   chan struct{}
	// latest is read without the lock, which is held across commits.
	latest atomic.Pointer[progress]

	mu     directing.Lock
	overAt time.Time // when the stage's last heat was seen to be over
}

// NewDirector returns a director that has no tournament until it is restored.
func NewDirector(config hub.Config, lobby directing.Lobby) *Director {
	d := &Director{config: config, lobby: lobby, wake: make(chan struct{}, 1), mu: directing.NewLock()}
	d.latest.Store(&progress{})
	return d
}

// HeatOver is what the lobby's tables must have as their [hub.Config.HeatOver].
func (d *Director) HeatOver() chan<- struct{} { return d.wake }

// Restore takes up the saved tournament, whose tables the lobby must have started.
func (d *Director) Restore() error {
	saved, err := d.config.Store.Tournament()
	if err == nil && statusOf(saved) == wire.Finished && !saved.Kept {
		saved.Kept = d.saveFinished(new(*saved), nil) == nil // An earlier format kept none. After a failure, the next start tries again.
	}
	if err == nil {
		err = d.publish(saved)
	}
	if err != nil {
		return fmt.Errorf("restore the tournament: %w", err)
	}
	return nil
}

// publish makes a saved tournament the latest, and tells every table its status.
func (d *Director) publish(t *persist.Tournament) error {
	next := &progress{Tournament: t}
	for i := 0; t != nil && i < len(t.Tables); i++ {
		h, found := d.lobby.Find(t.Tables[i])
		if !found || !h.Summary().Tournament {
			return fmt.Errorf("its table %s is missing", t.Tables[i])
		}
		next.hubs = append(next.hubs, h)
	}
	d.latest.Store(next)
	for _, h := range d.lobby.All() {
		h.Announce(statusOf(t))
	}
	return nil
}

// Run moves the tournament on until quit is closed.
func (d *Director) Run(quit <-chan struct{}) {
	for {
		var again <-chan time.Time
		if wait := d.advance(); wait > 0 {
			again = time.After(wait)
		}
		select {
		case <-quit:
			return
		case <-d.wake:
		case <-again:
		}
	}
}

// advance does what is due, and returns how soon to call it again unless woken, or 0 for never.
func (d *Director) advance() time.Duration {
	d.mu.Lock()
	defer d.mu.Unlock()
	t := d.latest.Load()
	if len(t.hubs) == 0 {
		return 0
	}
	if err := t.instructTables(); err != nil {
		return retryDelay
	}
	heats, done := t.heats()
	if !done || t.Paused {
		d.overAt = time.Time{}
		return 0
	}
	if d.overAt.IsZero() {
		d.overAt = time.Now()
	}
	if left := stageBreak - time.Since(d.overAt); left > 0 && !t.Ending {
		return left
	}
	if err := d.endStage(t, heats); err != nil {
		d.config.Log.Warn("the tournament cannot go on yet", "error", err)
		return retryDelay
	}
	d.overAt = time.Time{}
	return 0
}
