package persist

import (
	"crypto/sha256"
	"errors"
	"sync"

	bolt "go.etcd.io/bbolt"
)

// Link points a device at another player. The device's own chips stay behind,
// and it is refused with [ErrChipsAtStake] while some are on a table.
func (s *Store) Link(device, playerID string) error {
	old, err := s.Identify(device)
	if err != nil {
		return err
	}
	defer old.Release()
	if old.id == playerID {
		return nil
	}
	if err := old.freeze(); err != nil {
		return err
	}
	defer old.thaw()
	hash := sha256.Sum256([]byte(device))
	var replaced string // whom the device was linked to, if anyone
	return s.writer.queue(now, nil, job{
		write: func(tx *bolt.Tx) (err error) {
			replaced, _, err = get[string](tx, linksBucket, hash[:])
			return errors.Join(err, s.putListed(tx, linksBucket, hash[:], playerID))
		},
		finish: func(saved bool) {
			if saved {
				s.links.move(replaced, playerID)
			}
		},
	}).Wait()
}

// Links counts the devices that are linked to a player.
func (s *Store) Links(playerID string) int {
	s.links.mu.Lock()
	defer s.links.mu.Unlock()
	return s.links.byPlayer[playerID]
}

// linkCounts follows the links bucket, which is keyed by device and would have to be read whole for one player's count.
type linkCounts struct {
	mu       sync.Mutex
	byPlayer map[string]int
}

func (c *linkCounts) load(tx *bolt.Tx) error {
	c.byPlayer = map[string]int{}
	return each(tx, linksBucket, func(_ []byte, playerID string) error {
		c.byPlayer[playerID]++
		return nil
	})
}

// move counts a device for another player. from is empty for its first link.
func (c *linkCounts) move(from, to string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if from != "" {
		c.byPlayer[from]--
	}
	c.byPlayer[to]++
}
