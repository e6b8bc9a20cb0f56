package persist

import (
	"errors"

	bolt "go.etcd.io/bbolt"
)

// takingBack holds chips on their way out of a balance, instead of a table's code.
const takingBack = "-"

// ErrNotFree is the error for taking back more chips than a player has free.
var ErrNotFree = errors.New("the player has not that many chips free")

// Give adds chips to the balance, as a grant, or takes back free ones if negative.
// Unlike a settlement, it pays again if repeated.
func (p *Player) Give(chips int) error {
	if chips >= 0 {
		return p.grant(chips, "")
	}
	p.taking.Lock()
	defer p.taking.Unlock()
	if chips < -p.Free() || !p.SetHold(takingBack, -chips) {
		return ErrNotFree
	}
	defer p.SetHold(takingBack, 0)
	return p.grant(chips, takingBack)
}

func (p *Player) grant(chips int, endsHold string) error {
	return p.store.writer.queue(now, nil, p.update(endsHold, func(_ *bolt.Tx, account *playerRecord) error {
		account.Balance += chips
		account.Granted += chips
		return nil
	})).Wait()
}

// Keep gives a visitor a record, so that their profile outlives their visit.
func (p *Player) Keep() error { return p.grant(0, "") }

// EachPlayer visits every stored player, in no useful order. It holds a read
// transaction, so visit must be quick and must not use the store.
func (s *Store) EachPlayer(visit func(id string, profile Profile, account Account)) error {
	return s.db.View(func(tx *bolt.Tx) error {
		return each(tx, playersBucket, func(id []byte, record playerRecord) error {
			visit(string(id), record.Profile, record.Account)
			return nil
		})
	})
}
