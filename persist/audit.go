package persist

import (
	"errors"
	"fmt"
	"math"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

// Audit is what a sound store holds.
type Audit struct {
	Players, Tables, Rounds int
	// Chips is the sum of all balances. It equals Granted plus Net.
	Chips, Granted, Net int
}

// Check verifies a store's file, which no server may have open: its pages and
// checksums, that a server can start from it, and that every balance equals its
// grants plus its settled results. Each round that is still in a history is dealt again by shuffle.
func Check(path string, shuffle table.Shuffler) (Audit, error) {
	audit, err := auditFile(path, shuffle)
	if err != nil {
		return Audit{}, fmt.Errorf("%s: %w", path, err)
	}
	return audit, nil
}

func auditFile(path string, shuffle table.Shuffler) (audit Audit, err error) {
	err = inspect(path, func(tx *bolt.Tx) error {
		audit.Rounds = countRounds(tx)
		tables, tablesErr := readTables(tx)
		if audit.Tables = len(tables); tablesErr == nil {
			tablesErr = auditStart(tx, tables, shuffle)
		}
		return errors.Join(tablesErr, each(tx, playersBucket, func(id []byte, record playerRecord) error {
			audit.Players++
			audit.Chips, audit.Granted, audit.Net = audit.Chips+record.Balance, audit.Granted+record.Granted, audit.Net+record.Net
			if err := auditPlayer(tx, string(id), record, shuffle); err != nil {
				return fmt.Errorf("player %s: %w", id, err)
			}
			return nil
		}))
	})
	return audit, err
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
	if want := min(record.Played, HistoryLength); len(history) != want {
		return fmt.Errorf("the history has %d rounds and should have %d", len(history), want)
	}
	net := record.Net
	for _, played := range history {
		round, err := played.Record.Replay(shuffle)
		if err != nil {
			return err
		}
		if !round.Over() || played.net != net {
			return fmt.Errorf("the results do not add up at round %d of table %s", played.Number, played.Table)
		}
		for i, seat := range round.Result().Seats {
			if played.Record.Bets[i].Player == id && !played.Tournament {
				net -= seat.Net()
			}
		}
	}
	if record.Played <= HistoryLength && net != 0 {
		return fmt.Errorf("%+d chips come from no round", net)
	}
	return nil
}
