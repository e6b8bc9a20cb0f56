package persist

import bolt "go.etcd.io/bbolt"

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
