package httpapi

import (
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/lobby"
)

// partyTables is a lobby as [party.Tables].
type partyTables struct{ lobby *lobby.Lobby }

func (p partyTables) All() (all []party.Table) {
	for _, table := range p.lobby.All() {
		all = append(all, table)
	}
	return all
}

func (p partyTables) Find(code string) (party.Table, error) { return p.lobby.Find(code) }
