package persist

import (
	"errors"
	"fmt"
	"strconv"

	bolt "go.etcd.io/bbolt"
)

// migration brings a store to a format from the one before.
type migration struct {
	// adds names the buckets that are new in the format.
	adds []string
	// rewrite, if set, changes records. It reads and writes them as [fields], never as the types of
	// this package, so that it does the same in every later version.
	rewrite func(*bolt.Tx) error
}

// migrations holds each format under its number. An entry never changes once it is released.
var migrations = []migration{
	1: {adds: []string{"meta", "links", "players", "tables", "rounds", "recovery", "mistakes", "journal"}},
	2: {rewrite: markMadeUpNames},
	3: {adds: []string{"nights", "stacks"}},
	4: {adds: []string{"training"}},
}

var (
	formatKey = []byte("format")

	errTooOld = errors.New("use a newer blackjack")
)

func latestFormat() int { return len(migrations) - 1 }

// formatOf is 0 for a file that has no format number.
func formatOf(tx *bolt.Tx) (format int) {
	if meta := tx.Bucket(metaBucket); meta != nil {
		format, _ = strconv.Atoi(string(meta.Get(formatKey)))
	}
	return format
}

// olderFormat is the store's format, or 0 if that is the latest.
func olderFormat(tx *bolt.Tx) int {
	if format := formatOf(tx); format < latestFormat() {
		return format
	}
	return 0
}

func checkFormat(tx *bolt.Tx) error {
	switch format := formatOf(tx); {
	case format > latestFormat():
		return errNewerFormat(format)
	case format < 1:
		return damaged("it has no format number")
	}
	return nil
}

func errNewerFormat(format int) error {
	return fmt.Errorf("it has format %d and this version reads format %d: %w", format, latestFormat(), errTooOld)
}

// bucketsOf names the buckets that a store of that format has.
func bucketsOf(format int) (names []string) {
	for _, m := range migrations[:format+1] {
		names = append(names, m.adds...)
	}
	return names
}

// migrate brings a store, or a file with nothing in it, to the latest format.
func migrate(tx *bolt.Tx) error {
	for format := formatOf(tx) + 1; format <= latestFormat(); format++ {
		if err := migrations[format].apply(tx); err != nil {
			return fmt.Errorf("migration %d: %w", format, err)
		}
	}
	return tx.Bucket(metaBucket).Put(formatKey, []byte(strconv.Itoa(latestFormat())))
}

func (m migration) apply(tx *bolt.Tx) error {
	for _, name := range m.adds {
		if _, err := tx.CreateBucket([]byte(name)); err != nil {
			return err
		}
	}
	if m.rewrite == nil {
		return nil
	}
	return m.rewrite(tx)
}
