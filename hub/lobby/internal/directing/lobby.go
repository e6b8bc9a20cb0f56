// Package directing holds what the directors of the night and of the tournament share.
package directing

import (
	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/persist"
)

// Lobby is what a director needs of the lobby that holds its tables. The director saves
// and deletes its own tables, since they must change in one transaction with its record.
type Lobby interface {
	// Reserve sets a code aside for a table of that owner.
	Reserve(owner string) (code string, err error)
	// Start runs a saved table.
	Start(saved persist.Table) error
	// Find returns the table with exactly that code.
	Find(code string) (h *hub.Hub, found bool)
	// Drop frees codes whose tables have ended or never started.
	Drop(codes ...string)
	// All returns every table, whoever owns it.
	All() []*hub.Hub
	// MayVisit is false where the host keeps that player from that table.
	MayVisit(playerID, code string) bool
}

// CloseTables plays out and settles the round at each table that has not ended yet, and ends it.
func CloseTables(tables ...*hub.Hub) error {
	for _, h := range tables {
		if h.Ended() {
			continue
		}
		if err := h.Close(); err != nil {
			return err
		}
	}
	return nil
}
