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
	// These are as the game's last effects had them, but wake is at most a pulse away.
	busy, openToHost bool
	wake             time.Time
	alarm            time.Time // what the alarm is set for
	slept            bool      // and the game is yet to hear of it
}

// message is a viewer joining, leaving or sending a command.
type message struct {
	viewer      *Viewer
	join, leave bool
	command     wire.Command
	more        bool // the viewer's next message has come already
	sentAt      time.Time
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

// play is the table's loop. It returns once the table has stopped.
func (h *Hub) play() {
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	h.feed(game.Tick{})
	for !h.ended.Load() {
		h.publish()
		h.setAlarm(alarm)
		inbox, requests := h.inbox, h.requests
		if h.busy && !h.stalled {
			if inbox = nil; !h.openToHost {
				requests = nil
			}
		}
		select {
		case <-h.quit:
			h.saveOnStop()
			h.catchUp()
			return
		case m := <-inbox:
			h.receive(m)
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
	}
	h.catchUp()
}

// earliest ignores a zero time, which stands for never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func (h *Hub) setAlarm(alarm *time.Timer) {
	due := earliest(h.saver.due(h.stalled), h.wake)
	if !h.busy {
		due = earliest(due, h.audience.merging.due)
	}
	if h.alarm = due; due.IsZero() {
		alarm.Stop()
	} else {
		alarm.Reset(time.Until(due))
	}
}

func (h *Hub) receive(m message) {
	switch v := m.viewer; {
	case m.join:
		h.audience.add(v)
		h.introduce(v)
	case m.leave:
		h.audience.remove(v)
		h.feed(game.Departed{Player: v.playerID(), Viewer: v.number})
	default:
		h.obey(v, m)
	}
}

func (h *Hub) obey(v *Viewer, m message) {
	v.unanswered = m.command.ID
	if err := h.ask(game.Commanded{Player: v.playerID(), Viewer: v.number, Command: m.command}); err != nil {
		h.audience.merging.add(time.Now(), m.more)
		v.stopLagging() // The refusal may be about something that it has yet to see.
		h.publish()
		h.audience.refuse(v, m.command.ID, err)
		return
	}
	v.applied, v.sentAt, v.lagging = m.command.ID, m.sentAt, true
	if h.audience.merging.add(time.Now(), m.more); !m.more {
		v.stopLagging()
	}
}

// introduce tells the game of a viewer, unless that only watches.
func (h *Hub) introduce(v *Viewer) {
	if v.player != nil {
		h.feed(game.Arrived{Player: h.players.add(v.player), Viewer: v.number})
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
