package persist

import (
	"runtime"
	"sync"
	"weak"

	bolt "go.etcd.io/bbolt"
)

// roster sees to it that an ID never has two live players, who could each stake the same chips.
// It knows a player for as long as anything points to them, counted as a use or not.
type roster struct {
	mu    sync.Mutex
	known map[string]weak.Pointer[Player]
	// inUse keeps holds and a visitor's name alive, which are in memory alone.
	inUse map[*Player]struct{}
}

func newRoster() *roster {
	return &roster{known: map[string]weak.Pointer[Player]{}, inUse: map[*Player]struct{}{}}
}

// Player returns the player with that public ID, whom the caller must
// [Player.Release]. An ID with no record is a newcomer.
func (s *Store) Player(id string) (*Player, error) {
	r := s.roster
	r.mu.Lock()
	defer r.mu.Unlock()
	p := r.known[id].Value()
	if p == nil {
		p = newPlayer(s, id)
		r.known[id] = weak.Make(p)
		runtime.AddCleanup(p, r.forget, id)
	}
	// Reading again makes it all the same whether an unused player was collected.
	if p.users == 0 {
		if err := s.file.view(p.read); err != nil {
			return nil, err
		}
	}
	r.use(p)
	return p, nil
}

func (p *Player) read(tx *bolt.Tx) (err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.record, p.stored, err = readWithStack(tx, p.id)
	p.record.History = nil // It is only ever read from the file.
	return err
}

// Retain keeps the player in memory until one more [Player.Release].
func (p *Player) Retain() {
	r := p.store.roster
	r.mu.Lock()
	defer r.mu.Unlock()
	r.use(p)
}

// Release ends one use of the player. Whoever has a hold must keep a use.
func (p *Player) Release() {
	r := p.store.roster
	r.mu.Lock()
	defer r.mu.Unlock()
	if p.users--; p.users == 0 {
		delete(r.inUse, p)
	}
}

func (r *roster) use(p *Player) {
	if p.users++; p.users == 1 {
		r.inUse[p] = struct{}{}
	}
}

// forget follows a player's collection, by when the ID may have a new one.
func (r *roster) forget(id string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.known[id].Value() == nil {
		delete(r.known, id)
	}
}

// close lets go of the players whose stakes were kept to the end.
func (r *roster) close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	clear(r.inUse)
}
