package party

import (
	"cmp"
	"slices"

	"github.com/blackjack/blackjack/hub/internal/looks"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

const maxFound = 50

var errNoSuchPlayer = wire.Refuse(wire.UnknownPlayer, "host.no_such_player", "There is no such player.")

// Guests finds people for the host.
type Guests struct {
	store      *persist.Store
	tables     Tables
	tournament Tournament
	night      Night
}

// Guest is a player whom the host has named.
type Guest struct {
	*persist.Player
	// at holds the codes of their tables when they were found.
	at []string
}

// Find returns a player who is present, under a sanction or stored. The caller must release them.
func (g *Guests) Find(playerID string) (Guest, error) {
	player, err := g.store.Player(playerID)
	if err != nil {
		return Guest{}, err
	}
	_, present := g.survey()
	_, sanctioned := g.store.Party().Sanctions[player.ID()]
	guest, here := present[player.ID()]
	if !here && !sanctioned && !player.Stored() {
		player.Release()
		return Guest{}, errNoSuchPlayer
	}
	return Guest{Player: player, at: guest.Tables}, nil
}

// Search finds stored players by name, those with the most rounds first.
func (g *Guests) Search(typed string) ([]wire.Guest, error) {
	wanted, found := names.Search(typed), []wire.Guest{}
	err := g.store.EachPlayer(func(id string, profile persist.Profile, account persist.Account) {
		if name := names.Shown(profile.Name, id); wanted(name) {
			found = append(found, wire.Guest{
				Player: id, Name: name, Unnamed: profile.Name == "", Look: looks.Shown(wire.Look(profile.Look), id),
				Balance: account.Balance, Rounds: account.Stats.Rounds,
			})
		}
	})
	slices.SortStableFunc(found, func(a, b wire.Guest) int { return cmp.Compare(b.Rounds, a.Rounds) })
	return found[:min(len(found), maxFound)], err
}

// survey lists every table, and everyone at one, in the tournament or in the night by player ID.
func (g *Guests) survey() (tables []wire.ConsoleTable, present map[string]wire.Guest) {
	tables, present = []wire.ConsoleTable{}, map[string]wire.Guest{}
	for _, running := range g.tables.All() {
		table, people, err := running.Overview()
		if err != nil {
			continue // It has just closed.
		}
		tables = append(tables, table)
		for id, name := range people {
			present[id] = wire.Guest{Player: id, Name: name, Tables: append(present[id].Tables, table.Code)}
		}
	}
	if tournament := g.tournament.Tournament(); tournament.Status != wire.Finished {
		for _, entrant := range tournament.Entrants {
			if _, atTable := present[entrant.Player]; !atTable && !entrant.Bot {
				present[entrant.Player] = wire.Guest{Player: entrant.Player, Name: entrant.Name}
			}
		}
	}
	for _, guest := range g.night.Guests() {
		if _, atTable := present[guest.ID()]; !atTable {
			present[guest.ID()] = wire.Guest{Player: guest.ID(), Name: shownName(guest)}
		}
	}
	return tables, present
}
