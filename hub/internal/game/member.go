package game

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
)

const (
	// idleLimit is how long seats, or a turn in the line, are kept for a player who is absent or sitting out.
	idleLimit = 5 * time.Minute
	// missLimit is how many rounds in a row a player may keep the table waiting in vain.
	missLimit = 2
	// asideLimit ends a stepping aside that is not renewed, so that a forgotten viewer keeps no seat for ever.
	asideLimit = 30 * time.Minute
)

// Player is a person or a bot.
type Player struct {
	ID string
	// Name is empty until they choose one.
	Name string
	// Look is empty until they choose one or first sit down.
	Look wire.Look
	// Wallet is nil for a bot.
	Wallet Wallet
}

// member is a player who sits, waits or has a viewer at this table.
type member struct {
	Player
	bot       bool
	shownName string
	purse     purse
	viewers   []viewer
	// absentSince is zero while the player is present.
	absentSince time.Time
	cameAt      time.Time // when they sat down or joined the line, at a night's table
	sitting
}

type viewer struct {
	number int
	aside  bool // as its last step_aside said
}

// sitting is what a member has only while seated. It is cleared when their last seat goes.
type sitting struct {
	label       string                          // tells the member from others of that name
	labelFrom   struct{ name, skeleton string } // what label was made of
	fixedName   string                          // is shown whatever the player is called elsewhere
	fixedMadeUp bool                            // nobody typed fixedName
	arrival     int                             // rises with each member who sits down or takes another name

	ready        bool // wants the cards, and has a bet
	timedOut     bool // is not waited for again this round
	timedOutLast bool // in the last round that they played
	moving       bool // to another table, once this round is settled
	missed       int
	streak       int // of winning rounds
	// givenAway lists the extra seats that went to newcomers since the player's last round.
	givenAway []int

	// outSince is set while the player sits out, and asideUntil while they look at a replay or their record.
	outSince, asideUntil time.Time
}

func (m *member) present() bool    { return len(m.viewers) > 0 || m.bot }
func (m *member) isReady() bool    { return m.ready }
func (m *member) aside() bool      { return !m.asideUntil.IsZero() }
func (m *member) sittingOut() bool { return !m.outSince.IsZero() }

// unnamed reports whether the name that others see here was made up.
func (m *member) unnamed() bool {
	if m.fixedName != "" {
		return m.fixedMadeUp
	}
	return m.Name == ""
}

// setAside notes what one viewer says, and reports whether all say so. With another at the table, the player is still there.
func (m *member) setAside(id int, aside bool) (all bool) {
	for i := range m.viewers {
		if m.viewers[i].number == id {
			m.viewers[i].aside = aside
		}
	}
	return !slices.ContainsFunc(m.viewers, func(v viewer) bool { return !v.aside })
}

// holdsUpTheDeal reports whether a seated member is waited for while bets are open.
func (m *member) holdsUpTheDeal() bool {
	return m.present() && !m.sittingOut() && !m.aside() && !m.ready
}

// givenUpOn reports whether a table that deals by the clock has stopped waiting for the member.
func (m *member) givenUpOn(now time.Time) bool {
	return m.sittingOut() || !m.present() && now.Sub(m.absentSince) >= absentGrace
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

// expiry is when the member's stepping aside ends. For anyone else it is when they
// lose their seats or their turn in the line. It is zero for never.
func (m *member) expiry() time.Time {
	if m.aside() {
		return m.asideUntil
	}
	since := Earliest(m.absentSince, m.outSince)
	if since.IsZero() {
		return since
	}
	return since.Add(idleLimit)
}

func (m *member) expired(now time.Time) bool {
	expiry := m.expiry()
	return !expiry.IsZero() && !now.Before(expiry)
}
