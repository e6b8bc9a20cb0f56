package persist

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	bolt "go.etcd.io/bbolt"
)

// Give adds chips to the balance, as a grant. Unlike a settlement, it pays again if repeated.
func (p *Player) Give(chips int) error {
	return p.store.writer.queue(now, nil, p.update("", func(_ *bolt.Tx, account *Account) error {
		account.Balance += chips
		account.Granted += chips
		return nil
	})).Wait()
}

// EachPlayer visits every stored player, in no useful order. It holds a read
// transaction, so visit must be quick and must not use the store.
func (s *Store) EachPlayer(visit func(id string, profile Profile, account Account)) error {
	return s.db.View(func(tx *bolt.Tx) error {
		return tx.Bucket(playersBucket).ForEach(func(id, _ []byte) error {
			record, _, err := readPlayer(tx, string(id))
			visit(string(id), record.Profile, record.Account)
			return err
		})
	})
}

// WriteBackup writes a whole, consistent copy of the store. It goes through a
// file, because a transaction that waited on a slow reader would hold up writes.
func (s *Store) WriteBackup(to io.Writer) (err error) {
	copied, err := os.CreateTemp(filepath.Dir(s.db.Path()), "backup-*.tmp")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, copied.Close(), os.Remove(copied.Name())) }()
	var size int64
	err = s.db.View(func(tx *bolt.Tx) (err error) {
		size, err = tx.WriteTo(copied)
		return err
	})
	if err == nil {
		_, err = io.Copy(to, io.NewSectionReader(copied, 0, size))
	}
	return err
}
