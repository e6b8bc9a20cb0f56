package party

import (
	"errors"
	"log/slog"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

const (
	maxGift = 100_000
	// maxSettingsBytes keeps small a record that every settlement rewrites.
	maxSettingsBytes = 512
)

// Records changes what is kept about a player, outside play.
type Records struct {
	store      *persist.Store
	tables     Tables
	tournament Tournament
	night      Night
	claims     *Claims
	log        *slog.Logger
}

// SaveSettings replaces the player's settings.
func (*Records) SaveSettings(player *persist.Player, settings map[string]string) error {
	size := 0
	for key, value := range settings {
		size += len(key) + len(value)
	}
	if size > maxSettingsBytes {
		return wire.Refuse(wire.TooLarge, "record.settings_too_large", "Settings can have up to {bytes} bytes of keys and values.", maxSettingsBytes)
	}
	player.SetSettings(settings)
	return nil
}

// Give is the host's gift, which takes free chips back if negative.
func (*Records) Give(player *persist.Player, chips int) error {
	return give(player.OwnPurse(), chips, player.Give)
}

// GiveForNight is the same for a guest's stack.
func (r *Records) GiveForNight(player *persist.Player, chips int) error {
	return give(player.NightPurse(), chips, func(chips int) error { return r.night.Correct(player, chips) })
}

func give(purse *persist.Purse, chips int, pay func(chips int) error) error {
	if chips == 0 || chips > maxGift {
		return wire.Refuse(wire.BadMessage, "host.bad_gift", "A gift is from 1 to {max} chips, or negative to take some back.", maxGift)
	}
	err := pay(chips)
	if errors.Is(err, persist.ErrNotFree) {
		return wire.Refuse(table.NotEnoughChips, "host.not_that_many_free",
			"At most {chips} chips can be taken back, since that is all that they have free.", purse.Free())
	}
	return err
}

// Erase makes the player a newcomer again.
func (r *Records) Erase(player *persist.Player) error {
	if r.tournament.Entered(player.ID()) {
		return errEntered
	}
	if err := player.Erase(); err != nil {
		return sayWhereStaked(err, player, r.tables)
	}
	if err := r.forget(player.ID()); err != nil {
		r.log.Error("an erased name is still in the store", "player", player.ID(), "error", err)
		return wire.Refuse(wire.Unavailable, "record.name_not_erased",
			"Your record is erased, but the server could not save taking your name out of the host's lists. Erase it again in a moment.")
	}
	return nil
}

// forget takes an erased player out of what lies outside their record: tables, podiums, claims and the host's sanctions.
func (r *Records) forget(playerID string) error {
	for _, table := range r.tables.All() {
		table.Forget(playerID)
	}
	r.claims.forget(playerID)
	madeUp := names.Friendly(playerID)
	return errors.Join(r.tournament.RenameEntrant(playerID, madeUp), r.night.Rename(playerID, ""), r.store.ChangeParty(func(party *persist.Party) {
		if sanction, found := party.Sanctions[playerID]; found {
			sanction.Name = madeUp
			party.Sanctions[playerID] = sanction
		}
	}))
}
