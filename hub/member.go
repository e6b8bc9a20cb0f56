package hub

import (
	"time"

	"github.com/blackjack/blackjack/hub/internal/holds"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

const (
	// idleLimit is how long seats, or a place in line, are kept for a player who is absent or sitting out.
	idleLimit = 5 * time.Minute
	// reloadGrace is how long an unconfirmed bet waits for an absent player.
	reloadGrace = 5 * time.Second
	// missLimit is how many rounds in a row a player may keep the table waiting in vain.
	missLimit = 2
	// asideLimit ends a stepping aside that is not renewed, so that a forgotten page keeps no seat for ever.
	asideLimit = 30 * time.Minute
)

// member is a player who has a seat, a place in line or a viewer at this table.
type member struct {
	player      *persist.Player
	purse       purse
	viewers     int
	bot         bool
	name, label string                          // label tells a seated member from others of that name
	enteredAs   string                          // the name in a tournament, which stays
	arrival     int                             // rises with each member who sits down or takes another name
	known       struct{ name, skeleton string } // as of the last label

	ready    bool // wants the cards, and has a bet
	timedOut bool // is not waited for again this round
	ranOut   bool // timed out in the round just settled
	missed   int
	// givenAway lists the extra seats that went to newcomers since the player's last round.
	givenAway []int

	// Each is zero while the player is present, or playing.
	absentSince, outSince time.Time
	// asideUntil is set while the player looks at a replay or their record.
	asideUntil time.Time
}

func (m *member) present() bool    { return m.viewers > 0 || m.bot }
func (m *member) aside() bool      { return !m.asideUntil.IsZero() }
func (m *member) sittingOut() bool { return !m.outSince.IsZero() }

// holdsUpTheDeal reports whether a seated member is waited for while bets are open.
func (m *member) holdsUpTheDeal() bool {
	return m.present() && !m.sittingOut() && !m.aside() && !m.ready
}

func (m *member) sitOut(now time.Time) {
	if !m.sittingOut() {
		m.outSince = now
	}
}

func (m *member) sitIn() {
	if m.sittingOut() {
		m.outSince, m.missed = time.Time{}, 0
	}
}

func (m *member) missRound(now time.Time) {
	if m.missed++; m.missed >= missLimit {
		m.sitOut(now)
	}
}

// stepBack ends a stepping aside. None of that time counts as sitting out.
func (m *member) stepBack(now time.Time) {
	if m.aside() && m.sittingOut() {
		m.outSince = now
	}
	m.asideUntil = time.Time{}
}

// expiry is when the member's stepping aside ends, or else they lose their place, or zero for never.
func (m *member) expiry() time.Time {
	if m.aside() {
		return m.asideUntil
	}
	since := earliest(m.absentSince, m.outSince)
	if since.IsZero() {
		return since
	}
	return since.Add(idleLimit)
}

func nameOf(p *persist.Player) string { return names.Shown(p.Profile().Name, p.ID()) }

// identityOf is what a player who goes by that name is told of themselves at a table, the round aside.
func identityOf(p *persist.Player, name, tableCode string) wire.You {
	free, broke, stored := p.Standing()
	return wire.You{
		Player: p.ID(), Name: name, Balance: free, CanReset: broke, Visitor: !stored,
		Held: holds.List(p.HoldsBeside(tableCode)),
	}
}
