package game

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

const lastHands = 3

var (
	// ErrNotAGuest answers someone who has no stack for the night.
	ErrNotAGuest = wire.Refuse(wire.NotAGuest, "night.not_a_guest", "Join the night first, to get its chips.")
	// ErrSeatsStay answers someone who would change tables during the last hands.
	ErrSeatsStay = wire.Refuse(wire.InNight, "night.seats_stay", "These are the last hands, so everyone stays at their table.")
)

// Night is how far a night's table is with closing.
type Night struct {
	// Closing is set once the last hands are called, and HandsLeft then counts those that are not yet dealt.
	Closing   bool
	HandsLeft int
}

// Guest is someone who sits or waits at a night's table.
type Guest struct {
	Player string
	// AwaySince is zero while they are present.
	AwaySince time.Time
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
		n.Night = Night{Closing: true, HandsLeft: lastHands}
		if g.touchSaved(); g.round == nil {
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
		if n.Closing && !g.seating.sitsOrWaits(m) {
			return ErrSeatsStay
		}
	case wire.Bet, wire.SideBet, wire.Deal:
		if n.over() {
			return wire.Refuse(wire.BetsClosed, "night.no_more_hands", "That was the last hand of the night.")
		}
	}
	return nil
}

func (n *night) closeBets(g *Game, now time.Time) []table.Bet {
	// Nobody waits for a guest who cannot bet.
	able := slices.DeleteFunc(g.seating.people(), func(m *member) bool { return !g.seating.hasBet(m) && m.purse.free() < g.config.Rules.MinBet })
	if !n.Closing {
		return betsOnceReady(g, able, now)
	}
	if n.over() || len(g.seating.people()) == 0 {
		g.stopClock()
		return nil
	}
	return n.closeLastBets(g, able, now)
}

// closeLastBets runs a clock that needs nobody to start it. A hand that nobody bets on passes.
func (n *night) closeLastBets(g *Game, able []*member, now time.Time) []table.Bet {
	g.tendBots()
	allReady := slices.ContainsFunc(able, (*member).isReady) && !slices.ContainsFunc(able, (*member).holdsUpTheDeal)
	if !allReady && !g.clock.expired(g.currentWait(), now) {
		g.runClock(g.betTime()+resultTime, now)
		return nil
	}
	n.HandsLeft--
	if bets := takeBets(g, able, now); slices.ContainsFunc(bets, isPersons) {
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
		*shown = wire.NightTable{LastHand: lastHands - n.HandsLeft, LastHands: lastHands}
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
		view.Guests = append(view.Guests, Guest{Player: m.ID, AwaySince: m.absentSince, Going: m.moving || !staying})
	}
}

func (n *night) save(checkpoint *Checkpoint) { checkpoint.Night = new(n.Night) }
