package persist

import (
	"errors"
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

	// ownPurse is embedded, since the first release had its methods on the player.
	ownPurse
	nightPurse Purse

	taking sync.Mutex // is held while chips are taken back, since all such takings share one hold

	mu       sync.Mutex
	record   playerRecord
	stored   bool
	frozen   bool // no chips are free meanwhile
	watchers map[string]chan<- struct{}
}

type ownPurse = Purse

func newPlayer(store *Store, id string) *Player {
	p := &Player{store: store, id: id, watchers: map[string]chan<- struct{}{}}
	p.ownPurse, p.nightPurse = Purse{player: p}, Purse{player: p, night: true}
	return p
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

// staked reports whether either purse has a hold. It needs the lock.
func (p *Player) staked() bool { return p.held > 0 || p.nightPurse.held > 0 }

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
	p.watchers[tableCode] = changed
	if changed == nil {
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

// Reset puts the balance back to the starting chips, if [Player.CanReset] still
// holds when it is written. So repeating it is harmless.
func (p *Player) Reset() *Commit {
	return p.store.writer.queue(now, nil, p.update("", func(_ *bolt.Tx, account *playerRecord) error {
		account.reset()
		return nil
	}))
}

// errNoChange is for a change to return that finds nothing to do, so that it makes no record of a visitor.
var errNoChange = errors.New("nothing to change")

// update makes the job that changes the stored account or stack. Once that is saved, the
// new balance shows and the hold at the settled table ends, both in one step.
func (p *Player) update(settledTable string, change func(*bolt.Tx, *playerRecord) error) job {
	var record playerRecord
	changed := true
	p.Retain()
	return job{
		write: func(tx *bolt.Tx) (err error) {
			if record, _, err = readWithStack(tx, p.id); err != nil {
				return err
			}
			before := record.stack
			if err = change(tx, &record); errors.Is(err, errNoChange) {
				changed = false
				return nil
			}
			if err == nil && record.stack != before {
				err = p.store.putListed(tx, stacksBucket, []byte(p.id), record.stack)
			}
			record.Profile = p.Profile()
			return errors.Join(err, p.store.putListed(tx, playersBucket, []byte(p.id), record))
		},
		finish: func(saved bool) {
			defer p.Release()
			if !saved || !changed {
				return
			}
			p.mu.Lock()
			defer p.mu.Unlock()
			p.record.Account, p.record.stack, p.stored = record.Account, record.stack, true
			p.setHold(settledTable, 0)
			p.nightPurse.setHold(settledTable, 0)
			p.notify(settledTable)
		},
	}
}

// Keep gives a visitor a record, so that their profile outlives their visit.
func (p *Player) Keep() error { return p.grant(0, "") }

// EachPlayer visits every stored player, in no useful order. It holds a read
// transaction, so visit must be quick and must not use the store.
func (s *Store) EachPlayer(visit func(id string, profile Profile, account Account)) error {
	return s.file.view(func(tx *bolt.Tx) error {
		return each(tx, playersBucket, func(id []byte, record playerRecord) error {
			visit(string(id), record.Profile, record.Account)
			return nil
		})
	})
}
