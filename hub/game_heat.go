package hub

import (
	"fmt"
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// A tournament's table differs in who bets and when. Its hands are played like any other.

const (
	// resultTime is added to the betting clock, which starts while screens still show the dealer drawing.
	resultTime = 5 * time.Second
	// absentGrace is how long someone may be gone and still be waited for, as when phones change tables.
	absentGrace = 10 * time.Second
)

func (g *game) restoreStacks() error {
	if g.table.Heat == nil {
		return nil
	}
	for _, s := range g.table.Heat.Stacks {
		owner := g.seating.seats[s.Seat].owner
		if owner == nil || owner.player.ID() != s.Player {
			return fmt.Errorf("seat %d has tournament chips but not their player", s.Seat)
		}
		owner.purse = &stack{chips: s.Chips}
	}
	g.showHeat()
	return nil
}

func (g *game) showHeat() {
	for _, s := range g.table.Heat.Stacks {
		g.seating.seats[s.Seat].owner.enteredAs = s.Name
	}
	g.heat, g.seating.labelled = wire.NewHeat(*g.table.Heat), false
}

// checkHeat refuses what a tournament does not allow.
func (g *game) checkHeat(m *member, command wire.CommandType) error {
	if g.table.Heat == nil {
		return nil
	}
	switch seat, seated := g.seating.firstOf(m); command {
	case wire.Sit, wire.Leave, wire.Wait, wire.SitOut, wire.AddBot, wire.RemoveBot:
		return wire.Errorf(wire.InTournament, "A tournament's seats are drawn, and stay as they are.")
	case wire.Reset:
		return wire.Errorf(wire.InTournament, "There is no reset in a tournament.")
	case wire.Rename:
		if seated {
			return wire.Errorf(wire.InTournament, "Names stay as they were entered until the tournament ends.")
		}
	case wire.Bet:
		if seated && !slices.Contains(g.table.Heat.Order(), seat) {
			return wire.Errorf(wire.InTournament, "You are not in this hand, but you can watch.")
		}
	}
	return nil
}

// advanceHeat deals once everyone who is there is ready, or else when the clock runs out. That needs nobody to start it.
func (g *game) advanceHeat(now time.Time) {
	order, allowed := g.table.Heat.Order(), resultTime
	ready, waiting := false, false
	for _, number := range order {
		if m := g.seating.seats[number].owner; !m.bot {
			allowed, ready = g.betTime()+resultTime, ready || m.ready
			waiting = waiting || !m.ready && !m.gone(now)
			if !m.present() && !m.gone(now) {
				g.graceEnds = earliest(g.graceEnds, m.absentSince.Add(absentGrace))
			}
		}
	}
	if len(order) == 0 || (waiting || !ready) && !g.clock.expired(g.currentWait(), now) {
		g.setClock(len(order) > 0, allowed, now)
		return
	}
	bets := make([]table.Bet, len(order))
	for i, number := range order {
		seat := &g.seating.seats[number]
		if seat.bet == 0 {
			g.post(seat, now)
		}
		bets[i] = seat.entry(number)
	}
	g.deal(bets)
}

// gone reports whether a tournament has stopped waiting for a player.
func (m *member) gone(now time.Time) bool {
	return m.sittingOut() || !m.present() && now.Sub(m.absentSince) >= absentGrace
}

// post bets for a seat that has not: the minimum for a person, and up to a quarter of the stack for a bot.
func (g *game) post(seat *seat, now time.Time) {
	m, rules := seat.owner, g.table.Rules
	seat.bet = rules.MinBet
	if m.bot {
		share := m.purse.free() * (1 + (m.arrival+g.table.Round)%5) / 20
		seat.bet = min(max(rules.MinBet, share-share%table.BetStep), rules.MaxBet)
	} else {
		m.timedOut = m.gone(now)
	}
	m.purse.hold(seat.bet)
}

// settleHeat pays a hand into the stacks.
func (g *game) settleHeat(record *table.Record, result table.Result) {
	nets := map[int]int{}
	for i, bet := range record.Bets {
		nets[bet.Seat] = result.Seats[i].Net()
	}
	heat := *g.table.Heat
	heat.Over = false // The host may have ended it in mid-hand.
	heat = heat.After(nets, record.Seed())
	heat.Over = heat.Over || g.table.Heat.Over
	g.table.Heat = &heat
	if err := g.restoreStacks(); err != nil {
		panic(err) // Nobody leaves a tournament's seat.
	}
}

// endHeat plays out a dealt hand with the default moves, and deals no more.
func (g *game) endHeat() {
	heat := *g.table.Heat
	heat.Over = true
	g.table.Heat, g.table.Paused = &heat, false
	for _, seat := range g.seating.taken() {
		seat.owner.timedOut = g.round != nil
		g.returnBets(seat.owner)
	}
	g.showHeat()
	g.touchSaved()
}
