package party

import (
	"cmp"
	"sync"

	"github.com/blackjack/blackjack/hub/internal/codes"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

const (
	recoveryCodeLength = 20
	// These keep the store from growing without play.
	maxLinks, maxLinksByHost = 50, 200
)

var (
	errNothingToMove = wire.Refuse(wire.UnknownPlayer, "link.nothing_to_move", "There are no chips to move until a first round has been played.")
	errWrongCode     = wire.Refuse(wire.BadSecret, "link.wrong_code", "That code is wrong, used or out of date.")
	errLinkedAway    = wire.Refuse(wire.Unavailable, "link.someone_else", "This browser now plays as someone else.")
)

// Links leads other browsers to a player's record, by a short-lived link code or a lasting recovery code.
type Links struct {
	store      *persist.Store
	password   *Password
	tables     Tables
	tournament Tournament
	night      Night
	sockets    Sockets
	guesses    *guesses
	live       linkCodes
	// linking keeps a link from overlapping an entry to the night or the tournament.
	linking sync.RWMutex
}

// NewLinkCode makes a code that works once, and ends the player's last.
func (l *Links) NewLinkCode(player *persist.Player) (wire.LinkCode, error) {
	return l.newLinkCode(player, false)
}

func (l *Links) newLinkCode(player *persist.Player, byHost bool) (wire.LinkCode, error) {
	if !player.Stored() {
		return wire.LinkCode{}, errNothingToMove
	}
	code, err := l.live.issue(player.ID(), byHost)
	return wire.LinkCode{Code: code, Seconds: int(linkCodeLife.Seconds())}, err
}

// Reattach makes a link code for the host to show to the guest whose record it is.
func (l *Links) Reattach(player *persist.Player) (wire.LinkCode, error) {
	// An entrant has an entry to come back to, even before a first round.
	if l.tournament.Entered(player.ID()) {
		if err := player.Keep(); err != nil {
			return wire.LinkCode{}, err
		}
	}
	return l.newLinkCode(player, true)
}

// NewRecoveryCode makes a code that works until the player's next.
func (*Links) NewRecoveryCode(player *persist.Player) (wire.LinkCode, error) {
	if !player.Stored() {
		return wire.LinkCode{}, errNothingToMove
	}
	code := codes.New(recoveryCodeLength)
	return wire.LinkCode{Code: code}, player.SetRecoveryCode(code)
}

// Link turns a device from its old player into the one whom a link code or a recovery code names.
func (l *Links) Link(device string, old *persist.Player, address, typed string) error {
	l.linking.Lock()
	defer l.linking.Unlock()
	if err := l.CheckNotEntered(old); err != nil {
		return err
	}
	code := codes.In(typed, recoveryCodeLength, linkCodeLength)
	id, err := l.playerOf(code, guesser{old.ID(), address})
	if err == nil {
		err = l.checkFree(old, id)
	}
	if err == nil && id != old.ID() {
		err = l.checkRoom(id, l.live.find(code).byHost)
	}
	if err != nil {
		return err
	}
	if err := l.store.Link(device, id); err != nil {
		return sayWhereStaked(err, old, l.tables)
	}
	if id != old.ID() {
		l.sendAway(old.ID())
		_ = l.night.Withdraw(old) // It refuses anyone but a guest who has yet to play.
	}
	l.live.end(code)
	l.password.carryOver(old.ID(), id)
	return nil
}

// CheckNotEntered refuses a tournament's entrant, whom a link would part from their place in it.
func (l *Links) CheckNotEntered(player *persist.Player) error {
	return unless(!l.tournament.Entered(player.ID()), errEntered)
}

// checkFree says why a device cannot go from one player to another, if it cannot. A device that has
// played in the night may only become another of its guests, since anyone else could take a fresh stack.
func (l *Links) checkFree(old *persist.Player, newID string) error {
	return cmp.Or(l.CheckNotEntered(old), unless(old.Stack().Rounds == 0 || l.night.Entered(newID), errSecondStack))
}

func (l *Links) checkRoom(playerID string, byHost bool) error {
	switch links := l.store.Links(playerID); {
	case links >= maxLinksByHost:
		return wire.Refuse(wire.TooManyDevices, "link.no_more_devices", "That record is linked to {devices} other browsers, and can take no more.", links)
	case links >= maxLinks && !byHost:
		return wire.Refuse(wire.TooManyDevices, "link.too_many_devices",
			"That record is linked to {devices} other browsers already. Ask the host for a code, which can link one more.", links)
	}
	return nil
}

func (l *Links) playerOf(code string, by guesser) (id string, err error) {
	id, at := l.live.find(code).playerID, aLinkCode
	if len(code) == recoveryCodeLength {
		if id, err = l.store.Recover(code); err != nil {
			return "", err
		}
		at = tooLongToFind
	}
	if err := l.guesses.count(by, at, id != ""); err != nil {
		return "", err
	}
	return id, unless(id != "", errWrongCode)
}

// sendAway frees a player's seats and ends their sockets, so that open pages come back as the new player.
func (l *Links) sendAway(playerID string) {
	l.sockets.Dismiss(func(who Caller) error { return unless(who.Player != playerID, errLinkedAway) })
	for _, table := range l.tables.All() {
		table.Unseat(playerID)
	}
}
