package party

import (
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

var (
	errSecondStack = wire.Refuse(wire.InNight, "party.in_night",
		"This browser has played in the night, which gives one stack. Its old record can come back once the night has finished.")
	errOneNightTable = wire.Refuse(wire.InNight, "host.pause_whole_night", "Pause the whole night, and not one of its tables.")
)

// Night is what the party needs of the server's night.
type Night interface {
	View(playerID string) wire.Night
	// Entered reports whether a player is one of Guests, who are those of a night that has not finished.
	Entered(playerID string) bool
	Guests() []*persist.Player
	Enter(player *persist.Player, entry wire.NightEntry) (table string, err error)
	// Withdraw is for a guest who has played no round.
	Withdraw(player *persist.Player) error
	Correct(player *persist.Player, chips int) error
	// Rename is for the nights that have finished. An empty name takes the player's out.
	Rename(playerID, name string) error
}

// EnterNight adds a device's player under the name that they typed, or else the one that they have. It returns the code of their table.
func (e *Entries) EnterNight(device string, entry wire.NightEntry) (code string, err error) {
	err = e.enterAs(device, entry.Name, func(player *persist.Player) (err error) {
		code, err = e.night.Enter(player, entry)
		return err
	})
	return code, err
}
