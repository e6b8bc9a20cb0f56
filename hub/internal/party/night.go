package party

import (
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

var (
	errSecondStack = wire.Refuse(wire.InNight, "party.in_night",
		"You have joined the night as you are, and it gives one stack. Bring your record back once it has finished.")
	errOneNightTable = wire.Refuse(wire.InNight, "host.pause_whole_night", "Pause the whole night, and not one of its tables.")
)

// Night is what the party needs of the server's night.
type Night interface {
	View(playerID string) wire.Night
	// Entered reports whether a player is one of Guests, who are those of a night that has not finished.
	Entered(playerID string) bool
	Guests() []*persist.Player
	Enter(player *persist.Player, entry wire.NightEntry) (table string, err error)
	Correct(player *persist.Player, chips int) error
	// Rename is for the nights that have finished. An empty name takes the player's out.
	Rename(playerID, name string) error
}

// EnterNight adds a player under the name that they typed, or else the one that they have. It returns the code of their table.
func (e *Entries) EnterNight(player *persist.Player, entry wire.NightEntry) (string, error) {
	if err := e.names.Choose(player, entry.Name); err != nil {
		return "", err
	}
	return e.night.Enter(player, entry)
}
