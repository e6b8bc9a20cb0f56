package persist

import (
	"errors"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table/phrase"
	"github.com/blackjack/blackjack/table/tourney"
)

var tournamentKey = []byte("tournament")

// Tournament is a server's one tournament. Each heat of its present stage is kept with its table.
type Tournament struct {
	Name string `json:"name"`
	// NamePhrase is set while the name is one that the server made up.
	NamePhrase phrase.Phrase `json:"name_phrase,omitzero"`
	RuleSet    string        `json:"rule_set"`
	tourney.Format
	Entrants []tourney.Entrant `json:"entrants"`
	// Stage is 0 while players enter.
	Stage int `json:"stage"`
	// Tables holds the codes of the stage's tables, and is empty once the tournament has finished.
	Tables []string `json:"tables,omitempty"`
	// Placed lists those who have finished, the best first.
	Placed []tourney.Placing `json:"placed,omitempty"`
	Paused bool              `json:"paused,omitempty"`
	// Ending is set once the host has cut the tournament short.
	Ending bool `json:"ending,omitempty"`
	// Kept is set once it is among the past nights, and Finished is as in a [CasinoNight].
	Kept     bool      `json:"kept,omitempty"`
	Finished time.Time `json:"finished,omitzero"`
}

// Tournament returns the saved tournament, or nil.
func (s *Store) Tournament() (*Tournament, error) { return viewed(s.file, readTournament) }

func readTournament(tx *bolt.Tx) (*Tournament, error) {
	t, _, err := get[*Tournament](tx, metaBucket, tournamentKey)
	return t, err
}

// SaveTournament writes a tournament, or nil for none. In the same transaction it
// opens tables and deletes those whose hubs have ended, so no crash can fall between two stages.
func (s *Store) SaveTournament(t *Tournament, opened []Table, ended []string) error {
	if len(ended) > 0 {
		s.flush()
	}
	return s.writeNow(func(tx *bolt.Tx) error {
		return errors.Join(s.putListed(tx, metaBucket, tournamentKey, t), s.swapTables(tx, ended, opened))
	})
}

// FinishTournament is [Store.SaveTournament] for one that has finished, which it also keeps among the past nights.
func (s *Store) FinishTournament(t Tournament, past CasinoNight, ended []string) error {
	s.flush()
	return s.writeNow(func(tx *bolt.Tx) error {
		return errors.Join(s.putListed(tx, metaBucket, tournamentKey, t), s.swapTables(tx, ended, nil), s.putNight(tx, &past))
	})
}
