package persist

import (
	"errors"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
	"github.com/blackjack/blackjack/table/tourney"
)

// decisionsPerRound is more than any round can ask: seven seats of four hands
// of at most 21 cards.
const decisionsPerRound = 1000

// Table is all that brings a table back after a restart. Bets that were not yet
// dealt are not kept: their chips never left the stored balance.
//
// The store keeps a saved Table's slices and pointers, so the caller must not
// change what they refer to.
type Table struct {
	Code string `json:"code"`
	Name string `json:"name"`
	// NamePhrase is set while the name is one that the server made up.
	NamePhrase phrase.Phrase `json:"name_phrase,omitzero"`
	// RuleSet names the rule set that Rules started from.
	RuleSet string      `json:"rule_set"`
	Rules   table.Rules `json:"rules"`
	Listed  bool        `json:"listed"`
	// Owner is the player who made the table, and empty for a standing one.
	Owner string `json:"owner,omitempty"`

	// Standing is the name by which the settings know a standing table, whatever the host calls it since.
	Standing string `json:"standing,omitempty"`

	// The host's settings. A clock of 0 is the server's.
	Paused      bool `json:"paused,omitempty"`
	Locked      bool `json:"locked,omitempty"`
	TurnSeconds int  `json:"turn_seconds,omitempty"`
	BetSeconds  int  `json:"bet_seconds,omitempty"`

	// Used is when the table was made or last changed.
	Used time.Time `json:"used"`
	// Heat is set at a tournament's table, whose chips it holds.
	Heat *tourney.Heat `json:"heat,omitempty"`
	// Casino is set at a casino night's table.
	Casino *NightTable `json:"casino,omitempty"`
	Night  Night       `json:"night,omitzero"`
	// Round is the number of the round being bet on or played.
	Round int `json:"round"`
	// Decision is the highest decision number that may have been shown.
	Decision int          `json:"decision"`
	Secret   table.Secret `json:"secret"`
	Pot      int          `json:"pot"`
	// Gone is what a shoe that lasts has lost to the rounds before.
	Gone  table.Gone `json:"gone,omitzero"`
	Seats []Seat     `json:"seats,omitempty"`
	// Line is who waits for a seat, the first at the front.
	Line []Waiter `json:"line,omitempty"`
	// Dealt is the unfinished round, if any.
	Dealt *table.Record `json:"dealt,omitempty"`
	// Settled is the round before, until the next is dealt.
	Settled *table.Record `json:"settled,omitempty"`
}

// cleared is the table with no round and nobody at it, unless its seats were drawn.
func (t Table) cleared() Table {
	t.Dealt, t.Settled, t.Line, t.Night = nil, nil, nil, Night{}
	if t.Heat == nil {
		t.Seats = nil
	}
	return t
}

// Night is each player's net result at a table since its last long break.
type Night struct {
	Winnings  map[string]int `json:"winnings"`
	LastRound time.Time      `json:"last_round"`
}

// Seat is a taken seat.
type Seat struct {
	Seat   int    `json:"seat"`
	Player string `json:"player"`
	// Name and Look are those of a player who has no record to hold them yet.
	Name       string `json:"name,omitempty"`
	Look       Look   `json:"look,omitzero"`
	Leaving    bool   `json:"leaving,omitempty"`
	SittingOut bool   `json:"sitting_out,omitempty"`
	// Streak counts the player's winning rounds at the table since their last losing one.
	Streak int `json:"streak,omitempty"`
}

// Waiter is a player in line for a seat. Name and Look are as in a [Seat].
type Waiter struct {
	Player string `json:"player"`
	Name   string `json:"name,omitempty"`
	Look   Look   `json:"look,omitzero"`
}

// SaveTable writes a table at once.
func (s *Store) SaveTable(t Table) *Commit { return s.writer.queue(now, &t) }

// SaveTableSoon writes a table within 100 ms, for changes that are shown before they are saved.
func (s *Store) SaveTableSoon(t Table) *Commit { return s.writer.queue(soon, &t) }

// DeleteTable removes a table whose hub has stopped.
func (s *Store) DeleteTable(code string) error {
	s.flush() // Its last record may still be queued, and a commit stores tables after its jobs.
	return s.writeNow(func(tx *bolt.Tx) error { return s.swapTables(tx, []string{code}, nil) })
}

// swapTables deletes the tables with those codes, and stores others.
func (s *Store) swapTables(tx *bolt.Tx, ended []string, opened []Table) (err error) {
	for _, code := range ended {
		err = errors.Join(err, s.deleteListed(tx, tablesBucket, []byte(code)))
	}
	for _, t := range opened {
		err = errors.Join(err, s.putListed(tx, tablesBucket, []byte(t.Code), t))
	}
	return err
}

// RecoverTables returns every table, for a server that is starting.
//
// The last moves before a crash may be lost though their decisions were shown.
// So a table in mid-round skips a round's worth of decision numbers, and that
// is saved before any new one can be seen.
func (s *Store) RecoverTables() ([]Table, error) {
	tables, err := viewed(s.file, readTables)
	if err != nil {
		return nil, err
	}
	var commits []*Commit
	for i := range tables {
		if tables[i].Dealt != nil {
			tables[i].Decision += decisionsPerRound
			commits = append(commits, s.SaveTable(tables[i]))
		}
	}
	return tables, WaitAll(commits)
}

// RecoverTable does the same for one table whose state in memory is lost, once all that it queued has had its commit.
func (s *Store) RecoverTable(code string) (t Table, err error) {
	s.flush()
	err = s.file.view(func(tx *bolt.Tx) (err error) {
		one := make([]Table, 1)
		one[0], err = decode[Table](tablesBucket, []byte(code), tx.Bucket(tablesBucket).Get([]byte(code)))
		err = errors.Join(err, catchUp(tx, one))
		t = one[0]
		return err
	})
	if err != nil {
		return t, err
	}
	t.Decision += decisionsPerRound
	return t, s.SaveTable(t).Wait()
}

// flush waits until what is queued has been saved or has failed.
func (s *Store) flush() { _ = s.writer.queue(now, nil).Wait() }

func readTables(tx *bolt.Tx) (tables []Table, err error) {
	err = each(tx, tablesBucket, func(_ []byte, t Table) error {
		tables = append(tables, t)
		return nil
	})
	return tables, errors.Join(err, catchUp(tx, tables))
}
