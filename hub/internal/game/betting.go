package game

import (
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// reloadGrace is how long an unconfirmed bet waits for an absent player.
const reloadGrace = 5 * time.Second

func (g *Game) checkBetsOpen(round int) error {
	if g.round != nil {
		return wire.Refuse(wire.BetsClosed, "bet.closed", "The cards are out. Bets open again after this round.")
	}
	return g.checkRound(round)
}

// seatToBetOn finds the seat that a command names, if it is the member's and its bets are open.
func (g *Game) seatToBetOn(m *member, c wire.Command) (*seat, error) {
	seat, err := g.seating.own(m, c.Seat)
	if err != nil {
		return nil, err
	}
	return seat, g.checkBetsOpen(c.Round)
}

func (g *Game) bet(m *member, c wire.Command) error {
	seat, err := g.seatToBetOn(m, c)
	if err != nil {
		return err
	}
	if c.Amount == 0 {
		g.returnBet(seat)
		return nil
	}
	if err := g.config.Rules.CheckBet(c.Amount); err != nil {
		return err
	}
	if err := seat.stake(wager{bet: c.Amount, side: seat.side.Within(c.Amount), nonce: c.Nonce}, c.Amount); err != nil {
		return err
	}
	m.asideUntil = time.Time{}
	if m.sittingOut() {
		m.sitIn()
		g.touchSaved()
	}
	g.touch()
	return nil
}

func (g *Game) sideBet(m *member, c wire.Command) error {
	seat, err := g.seatToBetOn(m, c)
	if err != nil {
		return err
	}
	next := seat.wager
	if next.side, err = g.config.Rules.WithSideBet(seat.side, seat.bet, c.Kind, c.Amount); err != nil {
		return err
	}
	if err := seat.stake(next, c.Amount); err != nil {
		return err
	}
	g.touch()
	return nil
}

// stake replaces the seat's wager, and holds or frees the difference. amount is the bet or side bet that was asked for, which a refusal names.
func (s *seat) stake(next wager, amount int) error {
	more := next.chips() - s.chips()
	if free, ok := s.owner.purse.hold(more); !ok {
		return wire.Refuse(table.NotEnoughChips, "bet.short", "A bet of {bet} is more than the {chips} chips you have for it.", amount, amount-more+free)
	}
	s.wager = next
	return nil
}

func (g *Game) ready(m *member, round int) error {
	if err := g.checkBetsOpen(round); err != nil {
		return err
	}
	if !g.seating.hasBet(m) {
		return wire.Refuse(wire.NoBet, "bet.none", "Place a bet before the deal.")
	}
	m.ready = true
	g.touch()
	return nil
}

// returnBet gives back a bet that was not dealt, with its side bets.
func (g *Game) returnBet(seat *seat) {
	seat.owner.purse.hold(-seat.chips())
	seat.wager = wager{}
	seat.owner.ready = seat.owner.ready && g.seating.hasBet(seat.owner)
	g.touch()
}

func (g *Game) returnBets(m *member) {
	for _, seat := range g.seating.taken() {
		if seat.owner == m && g.round == nil {
			g.returnBet(seat)
		}
	}
}

// returnAbandonedBets frees the chips of whoever went without confirming them, even during the host's pause.
func (g *Game) returnAbandonedBets(now time.Time) {
	for _, seat := range g.seating.taken() {
		switch m := seat.owner; {
		case g.round != nil || seat.bet == 0 || m.present() || m.ready:
		case now.Sub(m.absentSince) >= reloadGrace:
			g.returnBet(seat)
		default:
			g.wakeBy(m.absentSince.Add(reloadGrace))
		}
	}
}

func (e BetsRecalled) apply(g *Game, _ time.Time) error {
	for _, id := range e.Players {
		g.returnBets(g.seating.members[id])
	}
	return nil
}

// deal is saved before it is shown, so that no crash can take back cards that anyone has seen.
func (g *Game) deal(bets []table.Bet) {
	g.gone = g.gone.AtDeal(g.config.Rules, len(bets))
	round, err := newRound(table.Record{Rules: g.config.Rules, Secret: g.secret, Pot: g.pot, Gone: g.gone, Bets: bets}, g.config.Shuffle)
	if err != nil {
		panic(err) // Every bet was checked when it was placed.
	}
	for _, m := range g.seating.seated() {
		m.ready = false
	}
	g.round, g.last = round, nil
	g.pace.dealt(g)
	g.saveFirst(g.checkpointToSave())
}
