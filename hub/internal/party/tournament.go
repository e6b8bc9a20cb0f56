package party

import (
	"cmp"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

var (
	errEntered  = wire.Refuse(wire.InTournament, "party.entered", "You are in the tournament. Withdraw, or wait until it has finished.")
	errOneTable = wire.Refuse(wire.InTournament, "host.pause_whole_tournament", "Pause the whole tournament, and not one of its tables.")
)

// Entries takes players into the tournament and the night.
type Entries struct {
	names      *Names
	links      *Links
	tournament Tournament
	night      Night
}

// Enter adds a device's player under the name that they typed, or else the one that they have.
func (e *Entries) Enter(device, typedName string) error {
	return e.enterAs(device, typedName, func(player *persist.Player) error { return e.tournament.Enter(player.ID(), shownName(player)) })
}

// enterAs keeps the device from becoming someone else meanwhile, who could enter too. A refusal leaves the name as it was.
func (e *Entries) enterAs(device, typedName string, enter func(*persist.Player) error) error {
	e.links.linking.RLock()
	defer e.links.linking.RUnlock()
	player, err := e.names.door.Identify(device)
	if err != nil {
		return err
	}
	defer player.Release()
	before := player.Profile().Name
	if err := e.names.Choose(player, typedName); err != nil {
		return err
	}
	if err = enter(player); err != nil {
		player.SetName(before)
	}
	return err
}

// CheckTableChange says why the host may not change a table so, if they may not.
func CheckTableChange(table wire.Table, change wire.TableChange) error {
	if change.Paused == nil && change.Locked == nil {
		return nil
	}
	return cmp.Or(unless(!table.Tournament, errOneTable), unless(table.Night == nil, errOneNightTable))
}
