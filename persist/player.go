package persist

import (
	"maps"
	"slices"
	"sync"

	bolt "go.etcd.io/bbolt"
)

// Player is the one live copy of a player, shared by every table they are at.
// It is safe for concurrent use.
//
// The account follows the disk and changes only after a commit. The profile
// leads the disk: it changes at once, and is saved with every write.
type Player struct {
	store *Store
	id    string
	users int // under the roster's lock

	taking sync.Mutex // lets one taking back use its hold at a time

	mu       sync.Mutex
	record   playerRecord
	stored   bool
	frozen   bool // no chips are free meanwhile
	holds    map[string]int
	held     int // their sum
	watchers map[string]chan<- struct{}
}

// ID is the player's public ID.
func (p *Player) ID() string { return p.id }

// Account is the player's saved chips and statistics, holds included.
func (p *Player) Account() Account {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.record.Account
}

// Profile is what the player has chosen.
func (p *Player) Profile() Profile {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.record.Profile
}

// Stored reports whether the player has a record, which their first settled round makes.
func (p *Player) Stored() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.stored
}

// Standing is Free, CanReset and Stored at one moment.
//
// Deprecated: use [Player.Free], [Player.CanReset] and [Player.Stored].
func (p *Player) Standing() (free int, canReset, stored bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.free(), p.record.broke(), p.stored
}

// Free is the balance less every hold.
func (p *Player) Free() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.free()
}

func (p *Player) free() int {
	if p.frozen {
		return 0
	}
	return p.record.Balance - p.held
}

// Hold adds chips to the player's stake at a table, or takes them back if
// negative. It returns what was free before, and refuses more than that.
func (p *Player) Hold(tableCode string, chips int) (free int, ok bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	free = p.free()
	if chips > 0 && chips > free {
		return free, false
	}
	if chips != 0 {
		p.setHold(tableCode, p.holds[tableCode]+chips)
		p.notify(tableCode)
	}
	return free, true
}

// SetHold makes the player's whole stake at a table that many chips, if they have them.
func (p *Player) SetHold(tableCode string, chips int) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if more := chips - p.holds[tableCode]; more > 0 && more > p.free() {
		return false
	}
	p.setHold(tableCode, chips)
	p.notify(tableCode)
	return true
}

func (p *Player) setHold(tableCode string, chips int) {
	p.held += chips - p.holds[tableCode]
	if p.holds[tableCode] = chips; chips == 0 {
		delete(p.holds, tableCode)
	}
}

// Holds is the chips that the player has at stake, by table code.
func (p *Player) Holds() map[string]int { return p.HoldsBeside("") }

// HoldsBeside is the same without one table. It is nil, and costs nothing, for a player with no other stake.
func (p *Player) HoldsBeside(tableCode string) (holds map[string]int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.held == 0 || p.held == p.holds[tableCode] {
		return nil
	}
	for code, chips := range p.holds {
		if code == tableCode || code == takingBack {
			continue
		}
		if holds == nil {
			holds = map[string]int{}
		}
		holds[code] = chips
	}
	return holds
}

// Tables lists the codes of the tables at which the player sits, waits or looks on.
func (p *Player) Tables() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Sorted(maps.Keys(p.watchers))
}

// Watch signals a table, without blocking, when something other than that table
// changes the player. A nil channel ends it.
func (p *Player) Watch(tableCode string, changed chan<- struct{}) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.watchers[tableCode] = changed; changed == nil {
		delete(p.watchers, tableCode)
	}
}

func (p *Player) notify(except string) {
	for code, changed := range p.watchers {
		if code != except {
			select {
			case changed <- struct{}{}:
			default:
			}
		}
	}
}

// CanReset reports whether the player is under the smallest chip with nothing at stake.
func (p *Player) CanReset() bool {
	account := p.Account()
	return account.broke()
}

// Reset puts the balance back to the starting chips, if [Player.CanReset] still
// holds when it is written. So repeating it is harmless.
func (p *Player) Reset() *Commit {
	return p.store.writer.queue(now, nil, p.update("", func(_ *bolt.Tx, account *playerRecord) error {
		account.reset()
		return nil
	}))
}

// update makes the job that changes the stored account. Once that is saved, the
// new balance shows and the hold at the settled table ends, both in one step.
func (p *Player) update(settledTable string, change func(*bolt.Tx, *playerRecord) error) job {
	var record playerRecord
	p.Retain()
	return job{
		write: func(tx *bolt.Tx) (err error) {
			if record, _, err = readPlayer(tx, p.id); err != nil {
				return err
			}
			if err := change(tx, &record); err != nil {
				return err
			}
			record.Profile = p.Profile()
			return put(tx, playersBucket, []byte(p.id), record)
		},
		finish: func(saved bool) {
			defer p.Release()
			if !saved {
				return
			}
			p.mu.Lock()
			defer p.mu.Unlock()
			p.record.Account, p.stored = record.Account, true
			p.setHold(settledTable, 0)
			p.notify(settledTable)
		},
	}
}
