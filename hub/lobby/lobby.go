// Package lobby looks after the lives of tables: it restores, makes, finds and
// stops them. A hub never waits on it.
//
// It is one of the server's own parts, and not meant for other programs.
package lobby

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/codes"
	"github.com/blackjack/blackjack/hub/lobby/internal/night"
	"github.com/blackjack/blackjack/hub/lobby/internal/tournament"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

var errStopping = wire.Refuse(wire.Unavailable, "server.stopping", "The server is stopping.")

// Options is what a lobby needs beside what its tables share. The zero value gives the defaults.
type Options struct {
	// MaxTables is [DefaultMaxTables] unless set.
	MaxTables int
	// Standing is the tables that are always open, told apart by their names.
	Standing []wire.NewTable
}

// Lobby is a server's tables. It is safe for concurrent use.
type Lobby struct {
	config     hub.Config
	options    Options
	quit       chan struct{}
	background sync.WaitGroup
	tournament *tournament.Director
	night      *night.Director
	seating    sync.Mutex
	// oneEvent keeps a night and a tournament from starting together.
	oneEvent sync.Mutex

	mu     sync.RWMutex
	tables map[string]entry
	closed bool
}

// entry reserves a code. It has no hub until the table is saved.
type entry struct {
	hub   *hub.Hub
	owner string
	// standingKey is what the settings know a standing table by, and empty for any other.
	standingKey string
	// closing is set for a table that the host has closed, and that waits for the disk to settle its round or delete it.
	closing bool
}

// open is false for a table that is yet to be saved, or closing.
func (e entry) open() bool { return e.hub != nil && !e.closing }

// Open restores every saved table, so all holds are in place before any bet is
// taken.
func Open(config hub.Config, options Options) (*Lobby, error) {
	options.MaxTables = cmp.Or(options.MaxTables, DefaultMaxTables)
	l := &Lobby{config: config.WithDefaults(), options: options, tables: map[string]entry{}, quit: make(chan struct{})}
	l.tournament = tournament.NewDirector(l.config, directorAccess{l})
	l.night = night.NewDirector(l.config, directorAccess{l})
	l.config.HeatOver, l.config.NightPaid = l.tournament.HeatOver(), l.night.Paid
	if err := l.restore(); err != nil {
		l.Close()
		return nil, err
	}
	l.background.Go(l.retireUnused)
	l.background.Go(func() { l.tournament.Run(l.quit) })
	l.background.Go(func() { l.night.Run(l.quit) })
	return l, nil
}

func (l *Lobby) restore() error {
	saved, err := l.config.Store.RecoverTables()
	if err != nil {
		return fmt.Errorf("restore the tables: %w", err)
	}
	missing, err := l.missingStanding(saved)
	if err != nil {
		return err
	}
	for _, t := range saved {
		if _, err := l.start(t); err != nil {
			return err
		}
	}
	for _, code := range l.config.Store.Party().ClosingTables {
		l.beginClosing(code)
	}
	for _, t := range missing {
		if _, err := l.add(t); err != nil {
			return err
		}
	}
	return cmp.Or(l.tournament.Restore(), l.night.Restore())
}

// Config is what the tables run with, defaults filled in.
func (l *Lobby) Config() hub.Config { return l.config }

// Close stops every table.
func (l *Lobby) Close() {
	l.mu.Lock()
	if !l.closed {
		close(l.quit)
	}
	l.closed = true
	entries := slices.Collect(maps.Values(l.tables))
	l.mu.Unlock()
	for _, e := range entries {
		if e.hub != nil {
			e.hub.Stop()
		}
	}
	l.background.Wait()
}

func (l *Lobby) start(t persist.Table) (*hub.Hub, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.closed {
		return nil, errStopping
	}
	h, err := hub.Start(l.config, t)
	if err == nil {
		l.tables[t.Code] = entry{hub: h, owner: t.Owner, standingKey: standingKey(t)}
		h.Announce(l.tournament.Status())
		h.AnnounceNight(l.night.Status())
	}
	return h, err
}

// Find returns the table with that code, as people type it.
func (l *Lobby) Find(code string) (*hub.Hub, error) {
	h, found := l.hubOf(codes.Normal(code))
	if !found {
		h, found = l.hubOf(codes.In(code, privateCodeLength, listedCodeLength))
	}
	if found && !h.Ended() {
		return h, nil
	}
	return nil, wire.Refuse(wire.UnknownTable, "table.unknown", "There is no table with that code.")
}

func (l *Lobby) hubOf(code string) (*hub.Hub, bool) {
	e := l.entryOf(code)
	return e.hub, e.open()
}

// entryOf is the zero entry for a code that is free.
func (l *Lobby) entryOf(code string) entry {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return l.tables[code]
}

func (l *Lobby) drop(codes ...string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, code := range codes {
		delete(l.tables, code)
	}
}

// Count is how many tables there are.
func (l *Lobby) Count() int {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return len(l.tables)
}

// All returns every table, in no order.
func (l *Lobby) All() (all []*hub.Hub) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	for _, e := range l.tables {
		if e.open() {
			all = append(all, e.hub)
		}
	}
	return all
}

// Listed returns the listed tables: the standing ones first, each group by name.
func (l *Lobby) Listed() []wire.Table {
	var standing, others []wire.Table
	l.mu.RLock()
	for _, e := range l.tables {
		switch {
		case !e.open() || !e.hub.Summary().Listed:
		case e.owner == standingOwner:
			standing = append(standing, e.hub.Summary())
		default:
			others = append(others, e.hub.Summary())
		}
	}
	l.mu.RUnlock()
	byName := func(a, b wire.Table) int { return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Code, b.Code)) }
	slices.SortFunc(standing, byName)
	slices.SortFunc(others, byName)
	return slices.Concat(standing, others)
}
