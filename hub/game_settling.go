package hub

import (
	"crypto/rand"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// NewSecret draws a round's secret from the system's secure source.
func NewSecret() (secret table.Secret) {
	_, _ = rand.Read(secret[:]) // It never fails.
	return secret
}

// settle pays the round and opens the next. Both, with the next secret, are
// saved before either is shown.
func (g *game) settle(now time.Time) {
	record, result := g.dealt(), g.round.Result()
	settlement := persist.Settlement{Result: result, Time: now}
	for _, m := range g.seating.seated() {
		if !g.seating.hasBet(m) {
			continue
		}
		m.player.Retain() // A seat that is leaving goes before its chips are paid.
		settlement.Players = append(settlement.Players, m.player)
		if m.timedOut {
			m.missRound(now)
		} else {
			m.missed = 0
		}
		m.timedOut = false
	}
	for _, seat := range g.seating.taken() {
		if seat.bet, seat.nonce = 0, (table.Nonce{}); seat.leaving {
			g.seating.vacate(seat)
		}
	}
	g.round, g.result = nil, wire.NewResult(g.table.Round, *record, result)
	g.table.Dealt, g.table.Settled = nil, record
	g.table.Round++
	g.table.Secret, g.table.Pot = NewSecret(), result.NextPot
	settlement.Next = g.record()

	g.saver.unsaved = false
	g.saver.saveFirst(func() *persist.Commit { return g.config.Store.Settle(settlement) }, func() {
		for _, player := range settlement.Players {
			player.Release()
		}
		g.touch()
	})
}
