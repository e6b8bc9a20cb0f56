package hub

import (
	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// players keeps in memory, and watches, the people whom a table's game involves.
type players struct {
	tableCode string
	night     bool // they stake their stacks for the night
	byID      map[string]*persist.Player
	// changed is signalled when one of them is changed away from this table.
	changed chan struct{}
}

func newPlayers(t persist.Table) players {
	return players{tableCode: t.Code, night: t.Casino != nil, byID: map[string]*persist.Player{}, changed: make(chan struct{}, 1)}
}

func (p players) purseOf(player *persist.Player) *persist.Purse {
	if p.night {
		return player.NightPurse()
	}
	return player.OwnPurse()
}

func (p players) asPlayer(player *persist.Player) game.Player {
	profile := player.Profile()
	return game.Player{ID: player.ID(), Name: profile.Name, Look: wire.Look(profile.Look), Wallet: p.purseOf(player)}
}

func (p players) add(player *persist.Player) game.Player {
	if p.byID[player.ID()] == nil {
		player.Retain()
		player.Watch(p.tableCode, p.changed)
		p.byID[player.ID()] = player
	}
	return p.asPlayer(player)
}

// load adds a player from a table's record, which has the name and look of a visitor or a bot.
func (p players) load(store *persist.Store, id, name string, look persist.Look) (game.Player, error) {
	if game.IsBot(id) {
		return game.Player{ID: id, Name: name, Look: wire.Look(look)}, nil
	}
	player, err := store.Player(id)
	if err != nil {
		return game.Player{}, err
	}
	defer player.Release()
	if !player.Stored() && name != "" {
		player.SetName(name)
	}
	if !player.Stored() && look != (persist.Look{}) {
		player.SetLook(look, p.tableCode)
	}
	return p.add(player), nil
}

func (p players) all() (all []game.Player) {
	for _, player := range p.byID {
		all = append(all, p.asPlayer(player))
	}
	return all
}

func (p players) keepOnly(wanted func(id string) bool) {
	for id, player := range p.byID {
		if !wanted(id) {
			delete(p.byID, id)
			player.Watch(p.tableCode, nil)
			player.Release()
		}
	}
}

// endHolds gives back the undealt bets: the holds at this table of all who were not dealt in.
func (p players) endHolds(dealtIn func(id string) bool) {
	for id, player := range p.byID {
		if !dealtIn(id) {
			p.purseOf(player).SetHold(p.tableCode, 0)
		}
	}
}

func (p players) unwatch() {
	for _, player := range p.byID {
		player.Watch(p.tableCode, nil)
	}
}
