package party

import (
	"cmp"
	"errors"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// Door finds out who is asking, and whether they may.
type Door struct {
	store   *persist.Store
	sockets Sockets
	guesses *guesses
}

// Identify returns a device's player, whom the caller must release.
func (d *Door) Identify(device string) (*persist.Player, error) {
	player, err := d.store.Identify(device)
	if errors.Is(err, persist.ErrBadDevice) {
		return nil, errNoDevice
	}
	return player, err
}

// IfPlayer calls use with the device's player, unless that is no device.
func (d *Door) IfPlayer(device string, use func(*persist.Player)) error {
	player, err := d.store.Identify(device)
	if errors.Is(err, persist.ErrBadDevice) {
		return nil
	}
	if err == nil {
		defer player.Release()
		use(player)
	}
	return err
}

// Check says why the caller may not do it, if they may not.
func (d *Door) Check(act Act, who Caller) error { return act.Check(d.store.Party(), who) }

// CheckDevice is [Door.Check] for whoever shows that device ID, which may be none.
func (d *Door) CheckDevice(act Act, device string) error {
	if len(act) == 0 {
		return nil // With no condition to meet, nobody need be looked up.
	}
	var who Caller
	err := d.IfPlayer(device, func(player *persist.Player) { who.Player = player.ID() })
	return cmp.Or(err, d.Check(act, who))
}

// CheckHostKey goes by the key alone, and uses the address only to slow wrong guesses. The key
// is too long to find, so guests who share an address with a guesser cannot lock the host out.
func (d *Door) CheckHostKey(key, address string) error {
	refusal := d.Check(Host, Caller{Host: matches(key, d.store.Party().HostKey)})
	if refusal == nil || key == "" { // Asking without one is no guess.
		return refusal
	}
	return cmp.Or(d.guesses.count(guesser{who: "host key from " + address}, tooLongToFind, false), refusal)
}

// Show tells a device what stands between it and the tables.
func (d *Door) Show(device string) wire.Party {
	shown := wire.Party{HasPassword: d.store.Party().Password != ""}
	if err := d.CheckDevice(Look, device); err != nil {
		shown.Barred = wire.AsError(err).Code
	}
	return shown
}

// HostTablesOnly reports whether guests are kept from opening tables.
func (d *Door) HostTablesOnly() bool { return d.store.Party().HostTablesOnly }

// Change applies the host's settings.
func (d *Door) Change(change wire.PartyChange) error {
	return d.store.ChangeParty(func(party *persist.Party) {
		party.HostTablesOnly = *cmp.Or(change.HostTablesOnly, &party.HostTablesOnly)
	})
}

// dismissBarred ends the sockets of those who may not be at their tables.
func (d *Door) dismissBarred() {
	d.sockets.Dismiss(func(who Caller) error { return d.Check(Look, who) })
}
