package persist

import (
	"errors"
	"math"

	bolt "go.etcd.io/bbolt"
)

// ErrChipsAtStake is the error for erasing a player who has a bet on some table.
var ErrChipsAtStake = errors.New("the player has chips at stake")

// Erase deletes the player's name, settings, chips, statistics and history, so
// that they are a newcomer again. A round that others played too stays in
// their histories, under this player's public ID alone.
func (p *Player) Erase() error {
	p.mu.Lock()
	busy := len(p.holds) > 0 || p.erasing
	p.erasing = p.erasing || !busy
	p.mu.Unlock()
	if busy {
		return ErrChipsAtStake
	}
	return p.store.writer.queue(now, nil, job{write: p.deleteRecords, finish: func(saved bool) {
		p.mu.Lock()
		defer p.mu.Unlock()
		if p.erasing = false; saved {
			p.record, p.stored = playerRecord{Account: newAccount()}, false
		}
		p.notify("")
	}}).Wait()
}

func (p *Player) deleteRecords(tx *bolt.Tx) error {
	mistakes := tx.Bucket(mistakesBucket)
	for _, key := range keysOf(mistakes, p.id, math.MaxInt) {
		if err := mistakes.Delete(key); err != nil {
			return err
		}
	}
	return errors.Join(forgetOldest(tx, p.id, math.MaxInt), tx.Bucket(playersBucket).Delete([]byte(p.id)))
}
