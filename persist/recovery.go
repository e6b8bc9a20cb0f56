package persist

import (
	"crypto/sha256"
	"errors"

	bolt "go.etcd.io/bbolt"
)

// The recovery bucket leads both ways: from a code's hash to the player, and
// from the player to that hash, so that a new code can end the old one.

// SetRecoveryCode makes code the player's one way back. Only its hash is stored.
func (p *Player) SetRecoveryCode(code string) error {
	hash := sha256.Sum256([]byte(code))
	return p.store.writeNow(func(tx *bolt.Tx) error {
		return errors.Join(
			p.deleteRecoveryCode(tx), p.store.putListed(tx, recoveryBucket, hash[:], p.id), p.store.putListed(tx, recoveryBucket, []byte(p.id), hash[:]),
		)
	})
}

func (p *Player) deleteRecoveryCode(tx *bolt.Tx) error {
	hash, found, err := get[[]byte](tx, recoveryBucket, []byte(p.id))
	if !found {
		return err
	}
	return errors.Join(p.store.deleteListed(tx, recoveryBucket, hash), p.store.deleteListed(tx, recoveryBucket, []byte(p.id)))
}

// Recover returns the ID of the player with that recovery code, or an empty one.
func (s *Store) Recover(code string) (playerID string, err error) {
	hash := sha256.Sum256([]byte(code))
	err = s.file.view(func(tx *bolt.Tx) (err error) {
		playerID, _, err = get[string](tx, recoveryBucket, hash[:])
		return err
	})
	return playerID, err
}
