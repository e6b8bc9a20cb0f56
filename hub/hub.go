// Package hub runs one table on one goroutine: its seats, its clocks and the
// loop of receive, apply, save, publish. It knows no socket.
package hub

import (
	"cmp"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/blackjack/blackjack/hub/metrics"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// The clocks of a [Config] that sets none.
const (
	DefaultTurnTime = 30 * time.Second
	DefaultBetTime  = 15 * time.Second
)

// Config is what all of a server's tables share. Only Store is required.
type Config struct {
	Store *persist.Store
	// TurnTime is allowed for each move, and for insurance.
	TurnTime time.Duration
	// BetTime runs from the first player's deal command.
	BetTime time.Duration
	// Version is told to clients.
	Version string
	Log     *slog.Logger
	Metrics *metrics.Metrics
	// Shuffle is [table.Shuffle], unless test code wires in a stacked shoe.
	Shuffle table.Shuffler
	// HeatOver is signalled, without waiting, by a tournament's table that has finished.
	HeatOver chan<- struct{}
}

// WithDefaults fills in what was left out.
func (c Config) WithDefaults() Config {
	c.TurnTime = cmp.Or(c.TurnTime, DefaultTurnTime)
	c.BetTime = cmp.Or(c.BetTime, DefaultBetTime)
	c.Log = cmp.Or(c.Log, slog.New(slog.DiscardHandler))
	if c.Metrics == nil {
		c.Metrics = metrics.New()
	}
	if c.Shuffle == nil {
		c.Shuffle = table.Shuffle
	}
	return c
}

// Hub is a running table. Its methods are safe for concurrent use.
type Hub struct {
	config        Config
	code          string
	log           *slog.Logger
	inbox         chan event
	playerChanged chan struct{}
	announced     chan struct{}
	quit, done    chan struct{}
	stop          sync.Once
	emptySince    atomic.Pointer[time.Time]
	ended         atomic.Bool
	heat          atomic.Pointer[heatReport]
	tournament    atomic.Value // its wire.Status, as announced

	summaryMu sync.Mutex
	summary   wire.Table

	// The rest belongs to the goroutine.
	game     *game
	saver    *saver
	audience audience
	chat     chat
	paused   bool
	pausedAt time.Time
}

// event is a viewer joining, leaving or sending a command, or an act of the host's.
type event struct {
	act         func(now time.Time) error
	answer      chan<- error
	viewer      *Viewer
	join, leave bool
	command     wire.Command
	sentAt      time.Time
}

// Start runs a table from its saved record. When it returns, the stakes of an
// unfinished round are held again.
func Start(config Config, saved persist.Table) (*Hub, error) {
	config = config.WithDefaults()
	h := &Hub{
		config: config, code: saved.Code, log: config.Log.With("table", LoggedCode(saved.Code, saved.Listed)),
		inbox: make(chan event), playerChanged: make(chan struct{}, 1), announced: make(chan struct{}, 1),
		quit: make(chan struct{}), done: make(chan struct{}),
	}
	if err := guarded(func() error { return h.load(saved) }); err != nil {
		return nil, err
	}
	h.show(time.Now())
	if h.EmptySince() != nil {
		h.emptySince.Store(new(saved.Used))
	}
	go h.run()
	return h, nil
}

func (h *Hub) load(saved persist.Table) error {
	saver := &saver{store: h.config.Store, log: h.log}
	game, err := restore(h.config, saved, saver, h.playerChanged)
	if err == nil {
		h.game, h.saver = game, saver
	}
	return err
}

// LoggedCode is what a log may say of a table's code, which is an unlisted table's key.
func LoggedCode(code string, listed bool) string {
	if listed {
		return code
	}
	return "unlisted"
}

// Stop ends the goroutine. What it has queued is saved when the store closes.
// The stakes of an unfinished round stay held for as long as the store is open.
func (h *Hub) Stop() {
	h.stop.Do(func() { close(h.quit) })
	<-h.done
}

// Summary is the table as the lobby shows it. It never waits for the goroutine.
func (h *Hub) Summary() wire.Table {
	h.summaryMu.Lock()
	defer h.summaryMu.Unlock()
	return h.summary
}

func (h *Hub) setSummary(summary wire.Table) {
	h.summaryMu.Lock()
	defer h.summaryMu.Unlock()
	h.summary = summary
}

// play is the table's loop. It returns once the table has stopped.
func (h *Hub) play() error {
	alarm := time.NewTimer(0)
	defer alarm.Stop()
	for !h.ended.Load() {
		inbox := h.inbox
		if h.waiting() && !h.paused {
			inbox = nil
		}
		select {
		case <-h.quit:
			h.saver.flush(h.game)
			h.game.stop()
			return nil
		case e := <-inbox:
			h.receive(e, time.Now())
		case <-h.playerChanged:
			h.game.touchPlayers()
			h.audience.markAllStale() // Balances are shown even during a pause.
		case <-h.announced:
			h.audience.markAllStale()
		case <-h.saver.oldestDone():
			h.saver.finishOldest(time.Now())
		case solution := <-h.game.coach.arriving:
			h.game.coach.take(solution)
			h.game.touch()
		case <-alarm.C:
		}
		if due := h.step(time.Now()); due.IsZero() {
			alarm.Stop()
		} else {
			alarm.Reset(time.Until(due))
		}
	}
	h.game.stop()
	return nil
}

// waiting reports whether the table is held up for a moment, by a commit or by
// the first solving of its rules. Commands then wait too.
func (h *Hub) waiting() bool { return h.saver.gated() || h.game.awaitsCoach() }

func (h *Hub) receive(e event, now time.Time) {
	switch {
	case e.act != nil:
		err := errBroken // The host gets an answer even from a panic.
		defer func() { e.answer <- err }()
		err = e.act(now)
	case e.join:
		h.audience.add(e.viewer)
		h.game.arrive(e.viewer)
	case e.leave:
		h.audience.remove(e.viewer)
		h.game.depart(e.viewer, now)
	case h.paused:
		e.viewer.refuse(e.command.ID, wire.Errorf(wire.Paused, pausedMessage))
	default:
		e.viewer.unanswered = e.command.ID
		if err := h.apply(e.viewer, e.command, now); err != nil {
			e.viewer.refuse(e.command.ID, err)
		} else {
			e.viewer.applied, e.viewer.stale, e.viewer.sentAt = e.command.ID, true, e.sentAt
		}
	}
}

func (h *Hub) apply(v *Viewer, c wire.Command, now time.Time) error {
	m := v.member
	if c.Type == wire.StepAside {
		v.aside = c.On
		c.On = h.audience.allAside(m) // With another page at the table, the player is still there.
	}
	if c.Type != wire.Chat || m == nil {
		return h.game.apply(m, c, now)
	}
	line, err := h.chat.line(&h.game.seating, m, c.Text, now)
	if err == nil {
		h.audience.tell(line)
	}
	return err
}

// step does all that follows from an event, and returns when it must run next.
func (h *Hub) step(now time.Time) (due time.Time) {
	if paused := h.saver.stuck(now); paused != h.paused {
		h.setPaused(paused, now)
	}
	if !h.paused && !h.waiting() {
		h.game.advance(now)
	}
	h.saver.queueDue(h.game, now)
	switch {
	case h.paused:
		h.audience.publishPaused(pausedMessage)
		return h.saver.due(now)
	case h.waiting():
		return h.saver.due(now)
	}
	h.show(now)
	return earliest(h.saver.due(now), h.game.due())
}

// setPaused sees to it that nobody loses time to a pause.
func (h *Hub) setPaused(paused bool, now time.Time) {
	if h.paused = paused; paused {
		h.pausedAt = now
		h.game.clock.stop()
	} else {
		h.game.resume(now.Sub(h.pausedAt))
	}
	h.audience.markAllStale()
}

// show must not run while the saver is gated: the game then holds what is not yet on disk.
func (h *Hub) show(now time.Time) {
	if h.game.takeChanged() {
		h.setSummary(h.game.summary())
		h.reportHeat()
		h.audience.shown = h.game.shared(now)
		h.audience.markAllStale()
	}
	h.noteEmptiness(now)
	h.game.clock.read(now, &h.audience.shown)
	h.audience.shown.Tournament, _ = h.tournament.Load().(wire.Status)
	h.audience.publish(h.game.you)
}

// earliest ignores zero times, which stand for never.
func earliest(times ...time.Time) (first time.Time) {
	for _, t := range times {
		if !t.IsZero() && (first.IsZero() || t.Before(first)) {
			first = t
		}
	}
	return first
}
