package hub

import (
	"crypto/rand"
	"time"

	"github.com/blackjack/blackjack/hub/internal/parts"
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
	if g.table.Heat != nil {
		g.settleHeat(record, result)
	} else {
		g.coach.judge(*record, g.config.Shuffle)
	}
	settlement := persist.Settlement{
		Result: result, Verdicts: g.coach.verdicts, Edge: g.coach.solution.EdgePercent() / 100, Time: now,
	}
	for _, m := range g.seating.people() {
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
		m.ranOut, m.timedOut, m.givenAway = m.timedOut, false, nil
	}
	for _, seat := range g.seating.taken() {
		if seat.bet, seat.nonce = 0, (table.Nonce{}); seat.leaving {
			g.seating.vacate(seat)
		}
	}
	g.round = nil
	g.reveal(g.table.Round, *record, result)
	g.table.Dealt, g.table.Settled = nil, record
	g.table.Round++
	g.table.Night = afterRound(g.table.Night, record.Bets, result, g.seating.has, now)
	g.table.Secret, g.table.Pot = NewSecret(), result.NextPot
	settlement.Next = g.record()

	g.saver.unsaved, g.saver.moved = false, false
	g.saver.saveFirst(func() *persist.Commit { return g.config.Store.Settle(settlement) }, func() {
		for _, player := range settlement.Players {
			player.Release()
		}
		g.config.Metrics.Round()
		g.touch()
	})
}

func (g *game) reveal(number int, record table.Record, settled table.Result) {
	g.result, g.parts = wire.NewResult(number, record, settled), map[string]wire.Part{}
	for _, bet := range record.Bets {
		if _, known := g.parts[bet.Player]; !known && !bet.Bot {
			g.parts[bet.Player] = parts.Of(bet.Player, record, settled)
		}
	}
}

// awaitsCoach holds back a round that is over until it can be judged, since the verdicts are saved with its settlement.
func (g *game) awaitsCoach() bool { return g.coach.solution == nil && g.round != nil && g.round.Over() }

// recallVerdicts judges a result that a restart brought back.
func (g *game) recallVerdicts() {
	if g.table.Settled != nil && g.table.Heat == nil && g.coach.verdicts == nil && g.coach.solution != nil {
		g.coach.judge(*g.table.Settled, g.config.Shuffle)
		g.touch()
	}
}
