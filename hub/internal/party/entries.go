package party

import (
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// These refuse what would part a device from its entry.
var (
	errEntered     = wire.Refuse(wire.InTournament, "party.entered", "You are in the tournament. Withdraw, or wait until it has finished.")
	errSecondStack = wire.Refuse(wire.InNight, "party.in_night",
		"This browser has played in the night, which gives one stack. Its old record can come back once the night has finished.")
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

// EnterNight adds a device's player under the name that they typed, or else the one that they have. It returns the code of their table.
func (e *Entries) EnterNight(device string, entry wire.NightEntry) (code string, err error) {
	err = e.enterAs(device, entry.Name, func(player *persist.Player) (err error) {
		code, err = e.night.Enter(player, entry)
		return err
	})
	return code, err
}

// enterAs names a device's player and enters them. A refusal leaves the name as it was.
// The device cannot be linked meanwhile, or it could enter again as someone else.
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
