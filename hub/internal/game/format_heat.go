package game

import (
	"fmt"
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tourney"
)

// heat is the format of a tournament's table: seats are drawn, everyone must bet, and it ends by itself.
type heat struct {
	tourney.Heat
	shown *wire.Heat // nil after a change
}

// EntrantRenamed changes the name that a player has at a heat. Any other table ignores it.
type EntrantRenamed struct{ Player, Name string }

func (e EntrantRenamed) apply(g *Game, _ time.Time) error {
	if h, ok := g.format.(*heat); ok {
		*h = heat{Heat: h.Renamed(e.Player, e.Name)}
		h.fixNames(g)
		g.touchSaved()
	}
	return nil
}

func (*heat) terms() terms {
	return terms{fixedSeats: true, sealedBets: true, alwaysTimed: true, uncoached: true}
}

func (h *heat) start(g *Game) error {
	for _, stack := range h.Stacks {
		if seat, err := g.seating.find(stack.Seat); err != nil || seat.owner == nil || seat.owner.ID != stack.Player {
			return fmt.Errorf("seat %d has tournament chips but not their player", stack.Seat)
		}
	}
	h.fixNames(g)
	return nil
}

func (h *heat) fixNames(g *Game) {
	for _, stack := range h.Stacks {
		m := g.seating.seats[stack.Seat].owner
		m.fixedName, m.fixedMadeUp = stack.Name, names.MadeUp(stack.Name, m.ID)
	}
	g.seating.labelled = false
}

func (h *heat) allow(g *Game, m *member, command wire.CommandType) error {
	switch seat, seated := g.seating.firstOf(m); command {
	case wire.Sit, wire.Leave, wire.Wait, wire.SitOut, wire.AddBot, wire.RemoveBot:
		return wire.Refuse(wire.InTournament, "heat.fixed_seats", "A tournament's seats are drawn, and stay as they are.")
	case wire.Reset:
		return wire.Refuse(wire.InTournament, "heat.no_reset", "There is no reset in a tournament.")
	case wire.Rename:
		if seated {
			return wire.Refuse(wire.InTournament, "heat.fixed_names", "Names stay as they were entered until the tournament ends.")
		}
	case wire.Bet, wire.SideBet:
		if seated && !slices.Contains(h.Order(), seat) {
			return wire.Refuse(wire.InTournament, "heat.not_in_hand", "You are not in this hand, but you can watch.")
		}
	}
	return nil
}

func (*heat) manageSeats(*Game, time.Time) {}

// closeBets deals once everyone who is there is ready, or else when the clock runs out. That needs nobody to start it.
func (h *heat) closeBets(g *Game, now time.Time) (bets []table.Bet) {
	order := h.Order()
	if len(order) == 0 {
		g.stopClock()
		return nil
	}
	allowed, anyReady, waiting := resultTime, false, false
	for _, number := range order {
		if m := g.seating.seats[number].owner; !m.bot {
			allowed, anyReady = g.betTime()+resultTime, anyReady || m.ready
			waiting = waiting || !m.ready && !m.givenUpOn(now)
			if !m.present() && !m.givenUpOn(now) {
				g.wakeBy(m.absentSince.Add(absentGrace))
			}
		}
	}
	if (waiting || !anyReady) && !g.clock.expired(g.currentWait(), now) {
		g.runClock(allowed, now)
		return nil
	}
	for _, number := range order {
		seat := &g.seating.seats[number]
		if seat.bet == 0 {
			forceBet(g, seat, now)
		}
		bets = append(bets, seat.asBet(number))
	}
	return bets
}

// forceBet bets for a seat that has not: the minimum for a person, and up to a quarter of the stack for a bot.
func forceBet(g *Game, seat *seat, now time.Time) {
	m, rules := seat.owner, g.config.Rules
	seat.bet = rules.MinBet
	if m.bot {
		share := m.purse.free() * (1 + (m.arrival+g.number)%5) / 20
		seat.bet = min(max(rules.MinBet, share-share%table.BetStep), rules.MaxBet)
	} else {
		m.timedOut = m.givenUpOn(now)
	}
	m.purse.hold(seat.bet)
}

func (h *heat) settled(record table.Record, stakes table.Stakes) {
	nets := map[int]int{}
	for _, stake := range stakes {
		nets[stake.Seat] += stake.Net
	}
	closed := h.Over // The host may have ended the heat in mid-hand, and After needs the hand's players.
	h.Over = false
	*h = heat{Heat: h.After(nets, record.Seed())}
	h.Over = h.Over || closed
}

func (h *heat) close(g *Game) {
	h.Over, h.shown = true, nil
	for _, m := range g.seating.seated() {
		m.timedOut = g.round != nil
		g.returnBets(m)
	}
}

func (h *heat) show(_ *Game, view *View) {
	if h.shown == nil {
		h.shown = names.ShowHeat(h.Heat)
	}
	view.Shared.Heat, view.Summary.Tournament, view.Heat = h.shown, true, new(h.Heat)
}

func (h *heat) save(checkpoint *Checkpoint) { checkpoint.Heat = new(h.Heat) }
