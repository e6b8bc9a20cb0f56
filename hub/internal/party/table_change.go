package party

import (
	"cmp"

	"github.com/blackjack/blackjack/hub/wire"
)

var (
	errOneHeat       = wire.Refuse(wire.InTournament, "host.pause_whole_tournament", "Pause the whole tournament, and not one of its tables.")
	errOneNightTable = wire.Refuse(wire.InNight, "host.pause_whole_night", "Pause the whole night, and not one of its tables.")
)

// CheckTableChange says why the host may not change a table so, if they may not.
func CheckTableChange(table wire.Table, change wire.TableChange) error {
	if change.Paused == nil && change.Locked == nil {
		return nil
	}
	return cmp.Or(unless(!table.Tournament, errOneHeat), unless(table.Night == nil, errOneNightTable))
}
