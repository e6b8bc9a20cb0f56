package persist

import (
	"errors"

	bolt "go.etcd.io/bbolt"
)

// ErrChipsAtStake is the error for erasing or replacing a player who has a bet on some table.
var ErrChipsAtStake = errors.New("the player has chips at stake")

// Erase deletes the player's name, settings, chips, statistics, training and history, so
// that they are a newcomer again. A round that others played too stays in
// their histories, and a place in a past night stays, under this player's public ID alone.
// A stack for the night that is on stays theirs.
func (p *Player) Erase() error {
	if err := p.freeze(); err != nil {
		return err
	}
	defer p.thaw()
	return p.store.writer.queue(now, nil, job{write: p.deleteRecords, finish: func(saved bool) {
		p.mu.Lock()
		defer p.mu.Unlock()
		if saved {
			p.record, p.stored = playerRecord{Account: newAccount(), stack: p.record.stack}, false
		}
	}}).Wait()
}

// freeze keeps a player who has nothing at stake from betting until thaw.
func (p *Player) freeze() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.staked() || p.frozen {
		return ErrChipsAtStake
	}
	p.frozen = true
	return nil
}

func (p *Player) thaw() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.frozen = false
	p.notify("")
}

func (p *Player) deleteRecords(tx *bolt.Tx) error {
	record, _, err := readPlayer(tx, p.id)
	if err != nil {
		return err
	}
	for _, key := range weaknessKeys(tx, p.id) {
		if err := tx.Bucket(mistakesBucket).Delete(key); err != nil {
			return err
		}
	}
	return errors.Join(
		forget(tx, p.id, record.History.appendTo(nil)), p.deleteRecoveryCode(tx), p.store.renameInNights(tx, p.id, ""),
		tx.Bucket(trainingBucket).Delete([]byte(p.id)), p.store.deleteListed(tx, playersBucket, []byte(p.id)),
	)
}
