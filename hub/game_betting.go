package hub

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

func (g *game) checkBetsOpen(round int) error {
	if g.round != nil {
		return wire.Errorf(wire.BetsClosed, "The cards are out. Bets open again after this round.")
	}
	return g.checkRound(round)
}

func (g *game) bet(m *member, c wire.Command) error {
	seat, err := g.seating.own(m, c.Seat)
	if err != nil {
		return err
	}
	if err := g.checkBetsOpen(c.Round); err != nil {
		return err
	}
	if c.Amount == 0 {
		g.returnBet(seat)
		return nil
	}
	if err := g.table.Rules.CheckBet(c.Amount); err != nil {
		return err
	}
	if free, ok := m.purse.hold(c.Amount - seat.bet); !ok {
		return wire.Errorf(table.NotEnoughChips, "A bet of %d is more than the %d chips you have for it.", c.Amount, free+seat.bet)
	}
	seat.bet, seat.nonce, m.asideUntil = c.Amount, c.Nonce, time.Time{}
	if m.sittingOut() {
		m.sitIn()
		g.touchSaved()
	}
	g.touch()
	return nil
}

// returnBet gives back a bet that was not dealt.
func (g *game) returnBet(seat *seat) {
	seat.owner.purse.hold(-seat.bet)
	seat.bet, seat.nonce = 0, table.Nonce{}
	seat.owner.ready = seat.owner.ready && g.seating.hasBet(seat.owner)
	g.touch()
}

// returnAbandonedBets frees the chips of whoever went without confirming them, even during the host's pause.
func (g *game) returnAbandonedBets(now time.Time) {
	if g.round != nil || g.seating.tournament {
		return
	}
	for _, seat := range g.seating.taken() {
		switch m := seat.owner; {
		case seat.bet == 0 || m.present() || m.ready:
		case now.Sub(m.absentSince) >= reloadGrace:
			g.returnBet(seat)
		default:
			g.graceEnds = earliest(g.graceEnds, m.absentSince.Add(reloadGrace))
		}
	}
}

func (g *game) ready(m *member, round int) error {
	if err := g.checkBetsOpen(round); err != nil {
		return err
	}
	if !g.seating.hasBet(m) {
		return wire.Errorf(wire.NoBet, "Place a bet before the deal.")
	}
	m.ready = true
	g.touch()
	return nil
}

func (g *game) advanceBetting(now time.Time) {
	g.tendBots()
	seated := g.seating.people()
	started := slices.ContainsFunc(seated, func(m *member) bool { return m.ready })
	waiting := slices.ContainsFunc(seated, (*member).holdsUpTheDeal)
	if !started || waiting && !g.clock.expired(g.currentWait(), now) {
		g.setClock(started, g.betTime(), now)
		return
	}
	for _, m := range seated {
		if m.holdsUpTheDeal() && !g.seating.hasBet(m) {
			m.missRound(now)
		}
	}
	g.deal(g.closeBets())
}

// closeBets returns the bets to deal. Nothing is bet for a player who is absent and never said so.
func (g *game) closeBets() (bets []table.Bet) {
	for number, seat := range g.seating.taken() {
		if !seat.owner.present() && !seat.owner.ready {
			g.returnBet(seat)
		}
		if seat.bet > 0 {
			bets = append(bets, seat.entry(number))
		}
	}
	return bets
}

// deal is saved before it is shown, so that no crash can take back cards that anyone has seen.
func (g *game) deal(bets []table.Bet) {
	record := &table.Record{Rules: g.table.Rules, Secret: g.table.Secret, Pot: g.table.Pot, Bets: bets}
	round, err := record.Replay(g.config.Shuffle)
	if err != nil {
		panic(err) // Every bet was checked when it was placed.
	}
	for _, m := range g.seating.seated() {
		m.ready = false
	}
	g.round, g.result = round, nil
	g.table.Dealt, g.table.Settled = record, nil
	g.table.Decision++
	g.saver.saveFirst(func() *persist.Commit { return g.config.Store.SaveTable(g.record()) }, g.touch)
}
