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
	tournament Tournament
	night      Night
}

// Enter adds a player under the name that they typed, or else the one that they have.
func (e *Entries) Enter(player *persist.Player, typedName string) error {
	if err := e.names.Choose(player, typedName); err != nil {
		return err
	}
	return e.tournament.Enter(player.ID(), shownName(player))
}

// CheckTableChange says why the host may not change a table so, if they may not.
func CheckTableChange(table wire.Table, change wire.TableChange) error {
	if change.Paused == nil && change.Locked == nil {
		return nil
	}
	return cmp.Or(unless(!table.Tournament, errOneTable), unless(table.Night == nil, errOneNightTable))
}
