// Package night runs a casino night: it keeps the clock, takes in guests, seats them, and names the winners.
package night

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/lobby/internal/directing"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// Owner owns a night's tables in the store.
const Owner = "night"

// ErrTableStays answers a host who would close one of the night's tables.
var ErrTableStays = wire.Refuse(wire.InNight, "night.table_stays", "That table goes when the night ends.")

// Director runs a server's one night, and is safe for concurrent use. All that it
// does to chips and time follows from what is saved, so after a crash it only has to look again.
type Director struct {
	config hub.Config
	lobby  directing.Lobby
	wake   chan struct{}
	// latest is read without the lock, which is held across commits.
	latest atomic.Pointer[evening]
	news   news
	labels labels

	mu directing.Lock
	memory
}

// memory is what a restart may forget about the night that is on.
type memory struct {
	// chose has the time at which each guest picked the table that they are at.
	chose map[string]time.Time
	// thinSince has the time since which each table has been due to merge.
	thinSince map[string]time.Time
	overAt    time.Time // when the last table was seen to be over
}

func newMemory() memory {
	return memory{chose: map[string]time.Time{}, thinSince: map[string]time.Time{}}
}

// NewDirector returns a director that has no night until it is restored.
func NewDirector(config hub.Config, lobby directing.Lobby) *Director {
	d := &Director{config: config, lobby: lobby, wake: make(chan struct{}, 1), mu: directing.NewLock(), memory: newMemory()}
	d.latest.Store(&evening{})
	return d
}

// Restore takes up the saved night, whose tables the lobby must have started.
func (d *Director) Restore() error {
	saved, err := d.config.Store.LatestNight()
	var guests []*persist.Player
	if err == nil {
		guests, err = d.savedGuests()
	}
	if err == nil {
		err = d.publish(evening{CasinoNight: saved, guests: guests, counted: time.Now()})
	}
	if err != nil {
		return fmt.Errorf("restore the night: %w", err)
	}
	return nil
}

func (d *Director) savedGuests() (guests []*persist.Player, err error) {
	stacks, err := d.config.Store.Stacks()
	if err != nil {
		return nil, err
	}
	for _, id := range slices.SortedFunc(maps.Keys(stacks), func(a, b string) int { return cmp.Compare(stacks[a].Number, stacks[b].Number) }) {
		guest, err := d.config.Store.Player(id)
		if err != nil {
			return nil, err
		}
		guests = append(guests, guest)
	}
	return guests, nil
}

// publish makes a saved night the latest, and tells every table its status.
func (d *Director) publish(e evening) error {
	e.hubs = nil
	for i := 0; e.CasinoNight != nil && i < len(e.Tables); i++ {
		h, found := d.lobby.Find(e.Tables[i])
		if !found || h.Summary().Night == nil {
			return fmt.Errorf("its table %s is missing", e.Tables[i])
		}
		e.hubs = append(e.hubs, h)
	}
	if before := d.latest.Swap(&e); before.status() != e.status() {
		for _, h := range d.lobby.All() {
			h.AnnounceNight(e.status())
		}
	}
	return nil
}

// edit lets change work on a copy of the night, from which the time so far is taken off. It takes effect once
// it is saved, so a failing disk stops the clock as it does the tables. The caller has the lock.
func (d *Director) edit(change func(*persist.CasinoNight) error, opened ...persist.Table) error {
	e, now := *d.latest.Load(), time.Now()
	if e.CasinoNight == nil {
		return errNoNight
	}
	n, spent := *e.CasinoNight, e.spent(now)
	n.Left, n.Played = n.Left-spent, n.Played+spent
	if err := change(&n); err != nil {
		return err
	}
	n.Closing = n.Closing || n.Left == 0
	n, err := d.config.Store.SaveNight(n, opened...)
	for i := 0; err == nil && i < len(opened); i++ {
		err = d.lobby.Start(opened[i])
	}
	if err != nil {
		return err
	}
	e.CasinoNight, e.counted = &n, now
	return d.publish(e)
}

// Run keeps the night going until quit is closed.
func (d *Director) Run(quit <-chan struct{}) {
	for {
		var again <-chan time.Time
		if d.On() {
			again = time.After(tick)
		}
		select {
		case <-quit:
			return
		case <-d.wake:
		case <-again:
			d.advance()
		}
	}
}

// advance does what is due. What fails is due again at the next tick, and a table that cannot save says so in the log.
func (d *Director) advance() {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.latest.Load().counting() {
		_ = d.edit(func(*persist.CasinoNight) error { return nil })
	}
	d.direct()
}

// direct brings the tables into line with the saved night.
func (d *Director) direct() {
	e := d.latest.Load()
	switch {
	case !e.on():
	case e.Ending:
		_ = d.finish()
	case e.instructTables() != nil:
	case e.Closing:
		d.watchLastHands(e)
	default:
		d.tidyFloor()
	}
}
