package persist

import bolt "go.etcd.io/bbolt"

// Give adds chips to the balance, as a grant. Unlike a settlement, it pays again if repeated.
func (p *Player) Give(chips int) error {
	return p.store.writer.queue(now, nil, p.update("", func(_ *bolt.Tx, account *playerRecord) error {
		account.Balance += chips
		account.Granted += chips
		return nil
	})).Wait()
}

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
