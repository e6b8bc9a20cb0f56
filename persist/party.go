package persist

import (
	"crypto/rand"
	"maps"

	bolt "go.etcd.io/bbolt"
)

var partyKey = []byte("party")

// Party is what the host has decided for the whole server.
type Party struct {
	// HostKey opens the host's console. It is kept as it is, since every start prints it.
	HostKey  string `json:"host_key"`
	Password string `json:"password,omitempty"`
	// Admitted holds the IDs of the players who need not give the password.
	Admitted  map[string]bool     `json:"admitted,omitempty"`
	Sanctions map[string]Sanction `json:"sanctions,omitempty"`
	// HostTablesOnly keeps guests from opening tables.
	HostTablesOnly bool `json:"host_tables_only,omitempty"`
	// ClosedTables lists the standing tables that no start opens again. It is replaced whole, never edited.
	ClosedTables []string `json:"closed_tables,omitempty"`
	// ClosingTables lists the codes of tables that the host has closed and the store may still have. It too is replaced whole.
	ClosingTables []string `json:"closing_tables,omitempty"`
	// WiFi is kept as it is, since the TV shows it.
	WiFi WiFi `json:"wifi,omitzero"`
}

// WiFi is the network that guests must join first.
type WiFi struct {
	Name     string `json:"name"`
	Password string `json:"password,omitempty"`
}

// Sanction is what the host has done about one player.
type Sanction struct {
	// Name is how the host knew them, since they may have no record.
	Name   string `json:"name"`
	Muted  bool   `json:"muted,omitempty"`
	Banned bool   `json:"banned,omitempty"`
	// KickedFrom lists table codes. It is replaced whole, never edited.
	KickedFrom []string `json:"kicked_from,omitempty"`
}

func writeNewParty(tx *bolt.Tx) error {
	return put(tx, metaBucket, partyKey, Party{HostKey: rand.Text()})
}

func readParty(tx *bolt.Tx) (Party, error) {
	party, found, err := get[Party](tx, metaBucket, partyKey)
	if err == nil && (!found || party.HostKey == "") {
		err = damaged("it has no host key")
	}
	return party, err
}

func (s *Store) loadParty(tx *bolt.Tx) error {
	party, err := readParty(tx)
	s.party.Store(&party)
	return err
}

// Party is the saved party. The caller must not change its maps.
func (s *Store) Party() Party { return *s.party.Load() }

// ChangeParty lets change edit a copy of the party, which takes effect once it is saved.
func (s *Store) ChangeParty(change func(*Party)) error {
	s.changingParty.Lock()
	defer s.changingParty.Unlock()
	old := s.Party()
	party := old
	party.Admitted, party.Sanctions = map[string]bool{}, map[string]Sanction{}
	maps.Copy(party.Admitted, old.Admitted)
	maps.Copy(party.Sanctions, old.Sanctions)
	change(&party)
	err := s.writeNow(func(tx *bolt.Tx) error { return s.putListed(tx, metaBucket, partyKey, party) })
	if err == nil {
		s.party.Store(&party)
	}
	return err
}
