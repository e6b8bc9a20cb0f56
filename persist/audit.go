package persist

import (
	"errors"
	"fmt"
	"math"
	"os"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

// Audit is what a sound store holds.
type Audit struct {
	Players, Tables, Rounds int
	// Chips is the sum of all balances. It equals Granted plus Net.
	Chips, Granted, Net int
	// OlderFormat is the file's format if that is not the latest, and else 0.
	OlderFormat int
}

// Check verifies a store's file, which no server may have open: its pages and
// checksums, that a server can start from it, and that every balance equals its
// grants plus its settled results. Each round that is still in a history is dealt again by shuffle.
// A file of an older format is left as it is, and an upgraded copy is checked in the temporary folder.
func Check(path string, shuffle table.Shuffler) (Audit, error) {
	audit, err := auditFile(path, os.TempDir(), shuffle)
	if err != nil {
		return Audit{}, fmt.Errorf("%s: %w", path, err)
	}
	return audit, nil
}

func auditFile(path, scratchDir string, shuffle table.Shuffler) (audit Audit, err error) {
	err = inspect(path, func(tx *bolt.Tx) error {
		audit.OlderFormat = olderFormat(tx)
		return inLatestFormat(tx, scratchDir, func(tx *bolt.Tx) error { return audit.read(tx, shuffle) })
	})
	return audit, err
}

// auditCopy makes a draft of a store in dir, in the latest format. It leaves none that fails the audit.
func auditCopy(tx *bolt.Tx, dir string, shuffle table.Shuffler) (draft string, audit Audit, err error) {
	if draft, err = upgradedCopy(tx, dir); err != nil {
		return "", audit, err
	}
	audit.OlderFormat = olderFormat(tx)
	if err := inspect(draft, func(tx *bolt.Tx) error { return audit.read(tx, shuffle) }); err != nil {
		return "", audit, errors.Join(err, os.Remove(draft))
	}
	return draft, audit, nil
}

func (a *Audit) read(tx *bolt.Tx, shuffle table.Shuffler) error {
	a.Rounds = countRounds(tx)
	tables, err := readTables(tx)
	a.Tables = len(tables)
	if err == nil {
		err = auditStart(tx, tables, shuffle)
	}
	return errors.Join(err, each(tx, playersBucket, func(id []byte, record playerRecord) error {
		a.Players++
		a.Chips, a.Granted, a.Net = a.Chips+record.Balance, a.Granted+record.Granted, a.Net+record.Net
		if err := auditPlayer(tx, string(id), record, shuffle); err != nil {
			return fmt.Errorf("player %s: %w", id, err)
		}
		return nil
	}))
}

// auditPlayer goes back from the account through the history, taking off each round's result.
func auditPlayer(tx *bolt.Tx, id string, record playerRecord, shuffle table.Shuffler) error {
	if record.Balance < 0 || record.Balance != record.Granted+record.Net {
		return fmt.Errorf("the balance is %d, but grants of %d and results of %+d make %d",
			record.Balance, record.Granted, record.Net, record.Granted+record.Net)
	}
	history, err := record.History.read(tx, id, math.MaxInt)
	if err != nil {
		return err
	}
	if want := min(record.Played, HistoryLength); len(history) > want || len(history) < want && record.WholeFrom == 0 {
		return fmt.Errorf("the history has %d rounds and should have %d", len(history), want)
	}
	net := record.Net
	for _, played := range history {
		if played.id < record.WholeFrom {
			break
		}
		won, err := played.netOf(id, shuffle)
		if err != nil {
			return err
		}
		if played.net != net {
			return fmt.Errorf("the results do not add up at round %d of table %s", played.Number, played.Table)
		}
		if !played.Tournament && played.Night == 0 {
			net -= won
		}
	}
	if record.Played <= HistoryLength && record.WholeFrom == 0 && net != 0 {
		return fmt.Errorf("%+d chips come from no round", net)
	}
	return nil
}
