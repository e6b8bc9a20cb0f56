package persist

import (
	"errors"
	"slices"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
	"github.com/blackjack/blackjack/table/tourney"
)

// CasinoNight is a night that is on or past. A finished tournament is kept as a past one too.
// While a night is on, its guests are those who have a [Stack].
type CasinoNight struct {
	// ID is 0 until it is first saved.
	ID   int    `json:"id"`
	Name string `json:"name"`
	// NamePhrase is set while the name is one that the server made up.
	NamePhrase phrase.Phrase `json:"name_phrase,omitzero"`
	Tournament bool          `json:"tournament,omitempty"`
	RuleSet    string        `json:"rule_set"`
	Rules      table.Rules   `json:"rules"`
	// Chips is a fresh stack, and Rebuys how many more each guest may take, or nil for any number.
	Chips  int  `json:"chips"`
	Rebuys *int `json:"rebuys,omitempty"`

	// Played and Left count only time in which the night could be played.
	Played time.Duration `json:"played,omitempty"`
	Left   time.Duration `json:"left,omitempty"`
	Tables []string      `json:"tables,omitempty"`
	Paused bool          `json:"paused,omitempty"`
	// Closing is set once the last hands are called, and Ending once no more are to be dealt.
	Closing bool `json:"closing,omitempty"`
	Ending  bool `json:"ending,omitempty"`

	// Finished is zero until then, and for a tournament that an earlier format kept no time of.
	Finished time.Time `json:"finished,omitzero"`
	Over     bool      `json:"over,omitempty"`
	// Guests is there once it is over: a night's in the order in which they came, and a tournament's by place.
	Guests []NightGuest `json:"guests,omitempty"`
	// Raffle lists the IDs of its winners as they were drawn.
	Raffle []string `json:"raffle,omitempty"`
	// Cleared is set once it is off the screens.
	Cleared bool `json:"cleared,omitempty"`
}

// NightGuest is someone in a night's standings. Name is empty if they chose none, or were erased.
type NightGuest struct {
	Player string `json:"player"`
	Name   string `json:"name,omitempty"`
	Look   Look   `json:"look,omitzero"`
	Stack
	// Place and Finish are a tournament's. A night's places follow from the scores.
	Place  int            `json:"place,omitempty"`
	Finish tourney.Finish `json:"finish,omitzero"`
}

// NightTable is what a night's table keeps beside any other's.
type NightTable struct {
	// Night is the ID of its night.
	Night int `json:"night"`
	// Closing is set once the last hands are called, and HandsLeft then counts those that are not yet dealt.
	Closing   bool `json:"closing,omitempty"`
	HandsLeft int  `json:"hands_left,omitempty"`
}

func nightKey(id int) []byte { return numberKey(uint64(id)) }

// Nights returns every night and finished tournament, the newest first.
func (s *Store) Nights() ([]CasinoNight, error) { return viewed(s.file, readNights) }

func readNights(tx *bolt.Tx) (nights []CasinoNight, err error) {
	err = each(tx, nightsBucket, func(_ []byte, n CasinoNight) error {
		nights = append(nights, n)
		return nil
	})
	slices.Reverse(nights)
	return nights, err
}

// LatestNight returns the night that is on or on the screens, or nil.
func (s *Store) LatestNight() (*CasinoNight, error) {
	nights, err := s.Nights()
	return latestOf(nights), err
}

func latestOf(nights []CasinoNight) *CasinoNight {
	at := slices.IndexFunc(nights, func(n CasinoNight) bool { return !n.Tournament })
	if at < 0 || nights[at].Cleared {
		return nil
	}
	return new(nights[at])
}

// SaveNight writes a night with the tables that it opens, and returns it with its ID.
func (s *Store) SaveNight(n CasinoNight, opened ...Table) (CasinoNight, error) {
	err := s.writeNow(func(tx *bolt.Tx) error { return errors.Join(s.putNight(tx, &n), s.swapTables(tx, nil, opened)) })
	return n, err
}

func (s *Store) putNight(tx *bolt.Tx, n *CasinoNight) error {
	if n.ID == 0 {
		id, err := tx.Bucket(nightsBucket).NextSequence()
		if err != nil {
			return err
		}
		n.ID = int(id)
	}
	return s.putListed(tx, nightsBucket, nightKey(n.ID), n)
}

// FinishNight writes a night that is over, and in the same transaction deletes its tables, whose hubs have ended, and its guests' stacks.
func (s *Store) FinishNight(n CasinoNight, tables []string, guests []*Player) error {
	s.flush()
	jobs := []job{{
		write: func(tx *bolt.Tx) error { return errors.Join(s.putNight(tx, &n), s.swapTables(tx, tables, nil)) },
	}}
	for _, guest := range guests {
		jobs = append(jobs, guest.dropStack())
	}
	return s.writer.queue(now, nil, jobs...).Wait()
}

// RenameInNights changes a player's name in every past night and tournament. An empty one takes their look out too.
func (s *Store) RenameInNights(playerID, name string) error {
	return s.writeNow(func(tx *bolt.Tx) error { return s.renameInNights(tx, playerID, name) })
}

func (s *Store) renameInNights(tx *bolt.Tx, playerID, name string) error {
	nights, err := readNights(tx)
	for _, n := range nights {
		at := slices.IndexFunc(n.Guests, func(g NightGuest) bool { return g.Player == playerID })
		if at < 0 {
			continue
		}
		n.Guests[at].Name = name
		if name == "" {
			n.Guests[at].Look = Look{}
		}
		err = errors.Join(err, s.putNight(tx, &n))
	}
	return err
}
