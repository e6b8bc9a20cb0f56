package game

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// LastHands is how many each of a night's tables deals once they are called, and how many each guest may play.
const LastHands = 3

// ErrNotAGuest answers someone who has no stack for the night.
var ErrNotAGuest = wire.Refuse(wire.NotAGuest, "night.not_a_guest", "Join the night first, to get its chips.")

// Night is how far a night's table is with closing.
type Night struct {
	// Closing is set once the last hands are called, and HandsLeft then counts those that are not yet dealt.
	Closing   bool
	HandsLeft int
}

// AfterALastHand reports whether a table in this state has just settled one of them. It is false for nil.
func (n *Night) AfterALastHand() bool { return n != nil && n.Closing && n.HandsLeft < LastHands }

// Guest is someone who sits or waits at a night's table.
type Guest struct {
	Player string
	// Since is when they sat down or joined the line, and AwaySince is zero while they are present.
	Since, AwaySince time.Time
	// Going is set for someone who only finishes a round here.
	Going bool
}

// night is the format of a night's table: an open one for the night's guests, until its last hands.
type night struct {
	openTable
	Night
}

// The night's own events.
type (
	// LastHandsCalled starts the last hands. A round in play is not one of them. Any other table ignores it.
	LastHandsCalled struct{}
	// MovedOut gives up a guest's seats. Unlike [Unseated], it lets them play a dealt hand themselves first.
	MovedOut struct{ Player string }
)

func (LastHandsCalled) apply(g *Game, _ time.Time) error {
	if n, ok := g.format.(*night); ok && !n.Closing {
		n.Night = Night{Closing: true, HandsLeft: LastHands}
		g.touchSaved()
		if g.round == nil {
			g.clock.stop() // A last bet gets the full time.
		}
	}
	return nil
}

func (e MovedOut) apply(g *Game, now time.Time) error {
	if m := g.seating.members[e.Player]; g.round != nil && g.HasStake(e.Player) {
		m.moving = true
		g.touch()
		return nil
	}
	return Unseated(e).apply(g, now)
}

// A guest alone is timed too, or they could hold up the end of the night.
func (*night) terms() terms { return terms{alwaysTimed: true, seatsAnyone: true} }

func (n *night) over() bool { return n.Closing && n.HandsLeft == 0 }

func (n *night) allow(g *Game, m *member, command wire.CommandType) error {
	switch command {
	case wire.Reset:
		return wire.Refuse(wire.InNight, "night.no_reset", "The night's chips have no reset. Take a rebuy, if there is one.")
	case wire.Sit, wire.Wait:
		if !m.Wallet.Issued() {
			return ErrNotAGuest
		}
	case wire.Bet:
		return n.checkBet(g, m)
	}
	return nil
}

// checkBet keeps a guest from playing more last hands by changing tables, or at two tables at once.
func (n *night) checkBet(g *Game, m *member) error {
	switch {
	case !n.Closing || g.seating.hasBet(m):
	case n.over() || m.Wallet.LastHands() >= LastHands:
		return wire.Refuse(wire.BetsClosed, "night.no_more_hands", "You have played your last hand of the night.")
	case len(m.Wallet.HoldsBeside(g.config.Code)) > 0:
		return wire.Refuse(wire.InNight, "night.one_last_hand", "The last hands are played one at a time. Finish the one at your other table first.")
	}
	return nil
}

func (n *night) manageSeats(g *Game, now time.Time) {
	n.openTable.manageSeats(g, now)
	for _, m := range g.seating.members {
		if !g.seating.sitsOrWaits(m) {
			m.cameAt = time.Time{}
		} else if m.cameAt.IsZero() {
			m.cameAt = now
		}
	}
}

func (n *night) closeBets(g *Game, now time.Time) []table.Bet {
	// Nobody waits for a guest who cannot bet.
	able := slices.DeleteFunc(g.seating.people(), func(m *member) bool {
		return !g.seating.hasBet(m) && m.purse.free() < g.config.Rules.MinBet || n.checkBet(g, m) != nil
	})
	if !n.Closing {
		return betsOnceReady(g, able, now)
	}
	if n.over() {
		g.stopClock()
		return nil
	}
	return n.closeLastBets(g, able, now)
}

// closeLastBets runs a clock that needs nobody to start it. A hand that nobody bets on passes, at an empty table too,
// so nobody can draw the night out by sitting down there later.
func (n *night) closeLastBets(g *Game, able []*member, now time.Time) []table.Bet {
	g.tendBots()
	waiting := !slices.ContainsFunc(able, (*member).isReady)
	for _, m := range able {
		// A reload or a restart must not cost anyone one of so few hands.
		justLeft := !m.ready && !m.present() && !m.givenUpOn(now)
		waiting = waiting || m.holdsUpTheDeal() || justLeft
		if justLeft {
			g.wakeBy(m.absentSince.Add(absentGrace))
		}
	}
	if waiting && !g.clock.expired(g.currentWait(), now) {
		g.runClock(g.betTime()+resultTime, now)
		return nil
	}
	n.HandsLeft--
	if bets := takeBets(g, able, now); slices.ContainsFunc(bets, byPerson) {
		return bets
	}
	g.clock.stop()
	g.touchSaved()
	return n.closeBets(g, now)
}

func (n *night) close(g *Game) {
	n.Night = Night{Closing: true}
	n.openTable.close(g)
}

func (n *night) show(g *Game, view *View) {
	shown := &wire.NightTable{}
	if n.Closing {
		*shown = wire.NightTable{LastHand: LastHands - n.HandsLeft, LastHands: LastHands}
		if g.round == nil && n.over() {
			shown.LastHand, shown.Over = 0, true
		} else if g.round == nil {
			shown.LastHand++
		}
		for i := range view.Shared.Seats {
			view.Shared.Seats[i].Winnings = 0 // They would give the standings away.
		}
	}
	view.Shared.NightTable, view.Summary.Night = shown, shown
	for _, m := range slices.Concat(g.seating.people(), g.seating.line) {
		staying := g.seating.inLine(m) || slices.ContainsFunc(g.seating.seats[:], func(s seat) bool { return s.owner == m && !s.leaving })
		view.Guests = append(view.Guests, Guest{Player: m.ID, Since: m.cameAt, AwaySince: m.absentSince, Going: m.moving || !staying})
	}
}

func (n *night) save(checkpoint *Checkpoint) { checkpoint.Night = new(n.Night) }
