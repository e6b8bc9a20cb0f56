// Package hub runs one table on one goroutine. It feeds events to the table's
// game, carries out the effects, and recovers from its faults. It knows no rule of play and no socket.
//
// It is one of the server's own parts, and not meant for other programs.
package hub

import (
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// Hub is a running table. Its methods are safe for concurrent use.
type Hub struct {
	config     Config
	identity   identity
	log        *slog.Logger
	inbox      chan message
	requests   chan request
	announced  chan struct{}
	quit, done chan struct{}
	stop       sync.Once

	// Anyone may read these without waiting for the goroutine.
	view       atomic.Pointer[game.View] // the latest that was shown
	emptySince atomic.Pointer[time.Time]
	ended      atomic.Bool
	// The wire.Status of each, as announced.
	tournament, night atomic.Value

	// The rest belongs to the goroutine.
	game     *game.Game
	players  players
	audience audience
	saver    saver
	solver   solver
	judging  errand
	stalled  bool
	// These are as the game's last effects had them, but wake is no later than the next pulse.
	busy, openToHost bool
	wake             time.Time
	alarm            time.Time // what the alarm is set for
	slept            bool      // and the game is yet to hear of it
}

// Start runs a table from its saved record. When it returns, the stakes of an
// unfinished round are held again.
func Start(config Config, saved persist.Table) (*Hub, error) {
	config = config.WithDefaults()
	h := &Hub{
		config: config, identity: identityOf(saved), log: config.Log.With("table", LoggedCode(saved.Code, saved.Listed)),
		inbox: make(chan message), requests: make(chan request), announced: make(chan struct{}, 1),
		quit: make(chan struct{}), done: make(chan struct{}),
		players: newPlayers(saved), audience: audience{metrics: config.Metrics}, solver: solver{rules: saved.Rules},
	}
	if err := catchPanic(func() error { return h.restore(saved) }); err != nil {
		h.players.keepOnly(func(string) bool { return false })
		return nil, fmt.Errorf("restore table %s: %w", saved.Code, err)
	}
	if h.show(h.game.View(time.Now()), false); h.game.Empty() {
		h.emptySince.Store(new(saved.Used))
	}
	if saved.Owner == "" {
		h.solver.begin(game.Ahead) // A standing table is sure to be played at.
	}
	go h.run()
	return h, nil
}

// Stop ends the goroutine. What it has queued is saved when the store closes.
// The stakes of an unfinished round stay held for as long as the store is open.
func (h *Hub) Stop() {
	h.stop.Do(func() { close(h.quit) })
	<-h.done
	h.solver.running.Wait()
	h.judging.running.Wait()
}

// Summary is the table as the lobby shows it. It never waits for the goroutine.
func (h *Hub) Summary() wire.Table { return h.view.Load().Table() }

// LoggedCode is what a log may say of a table's code, which is an unlisted table's key.
func LoggedCode(code string, listed bool) string {
	if listed {
		return code
	}
	return "unlisted"
}
