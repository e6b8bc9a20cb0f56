package game

import (
	"errors"
	"slices"
	"time"

	"github.com/blackjack/blackjack/table"
)

// linePatience is how long a line waits for anyone at the table to ask for cards.
const linePatience = 2 * time.Minute

// errNoSeat is for the lobby, which then tries another table.
var errNoSeat = errors.New("this table has no seat for that player")

// waitForSeat joins or leaves the line for a seat.
func (g *Game) waitForSeat(m *member, on bool) error {
	if !on {
		g.leaveLine(m)
		return nil
	}
	err := g.checkUnlocked(m)
	if err == nil {
		g.joinLine(m)
	}
	return err
}

func (g *Game) joinLine(m *member) {
	if !g.seating.sitsOrWaits(m) {
		g.seating.line = append(g.seating.line, m)
		g.touchSaved()
	}
}

func (g *Game) leaveLine(m *member) {
	if g.seating.inLine(m) {
		g.seating.dropFromLine(m)
		g.seating.tidy(m)
		g.touchSaved()
	}
}

func (e SeatWanted) apply(g *Game, now time.Time) error {
	terms := g.format.terms()
	playable := terms.seatsAnyone || !g.settings.Paused && g.canPay(g.bank.purseOf(e.Player))
	if g.stalled() || terms.fixedSeats || !playable || !g.sureOfASeat(len(g.seating.line)) {
		return errNoSeat
	}
	g.joinLine(g.admit(e.Player))
	g.seatTheLine()
	return SeatKept{e.Player.ID}.apply(g, now)
}

func (e SeatKept) apply(g *Game, now time.Time) error {
	m := g.seating.members[e.Player]
	if m == nil || !g.seating.sitsOrWaits(m) {
		return errNoSeat
	}
	if !g.format.terms().seatsAnyone && !g.seating.hasBet(m) && !g.canPay(m.purse) && !m.Wallet.CanReset() {
		return errNoSeat
	}
	if ahead := slices.Index(g.seating.line, m); ahead >= 0 && !g.sureOfASeat(ahead) {
		return errNoSeat
	}
	if !m.present() {
		m.absentSince = now
	}
	if first, seated := g.seating.firstOf(m); seated {
		g.seating.seats[first].leaving, m.moving = false, false
		m.sitIn()
		g.touchSaved()
	}
	return nil
}

// canPay reports whether a purse covers the minimum bet. One that is broke counts as having the smallest chip, since it can be reset.
func (g *Game) canPay(p purse) bool { return max(p.free(), table.BetStep) >= g.config.Rules.MinBet }

// lineMoves reports whether someone waits whom the table may seat.
func (g *Game) lineMoves() bool { return len(g.seating.line) > 0 && !g.settings.Locked }

// sureOfASeat reports whether someone with that many ahead of them has a seat by the end of the round. Only a person's first seat is safe.
func (g *Game) sureOfASeat(ahead int) bool {
	return !g.settings.Locked && len(g.seating.people())+ahead < table.Seats
}

// seatTheLine gives those who wait a seat each, present or not: a free one at once, or else,
// between rounds, a bot's or an extra seat of whoever has the most.
func (g *Game) seatTheLine() {
	for g.lineMoves() {
		if number, free := g.seating.middleFree(); free {
			_ = g.seating.sit(g.seating.line[0], number) // The seat is free and the member has none.
			g.touchSaved()
			continue
		}
		number, found := g.seating.spare()
		if !found || g.round != nil {
			return
		}
		seat := &g.seating.seats[number]
		seat.owner.givenAway = append(seat.owner.givenAway, number)
		g.giveUp(seat)
	}
}

// sitOutTheIdle sits out the players of a table at which people wait and no round begins, so that their seats come free in time.
func (g *Game) sitOutTheIdle(now time.Time) {
	people := g.seating.people()
	if !g.lineMoves() || g.round != nil || g.settings.Paused || slices.ContainsFunc(people, (*member).isReady) {
		g.lineClock.stop()
		return
	}
	if g.lineClock.expired(g.currentWait(), now) {
		g.lineClock.stop()
		for _, m := range people {
			if m.holdsUpTheDeal() {
				_ = g.sitOut(m, true, now) // The member is seated.
			}
		}
	}
	g.lineClock.run(g.currentWait(), linePatience, now)
}
