package game

import (
	"time"

	"github.com/blackjack/blackjack/table"
)

// settle pays the round and opens the next. Both, with the next secret, are saved before either is shown.
func (g *Game) settle(now time.Time) {
	record, result := g.round.record(), g.round.Result()
	g.round, g.last = nil, newOutcome(g.number, record, result)
	g.judgeOrKeep()
	stakes := g.last.result.Stakes

	settlement := Settlement{Time: now}
	for _, m := range g.seating.seated() {
		theirs := stakes.Of(m.ID, record.Bets)
		if len(theirs) == 0 {
			continue
		}
		m.purse.settle(theirs.Net())
		m.countStreak(theirs.Net())
		if !m.bot {
			m.finishRound(now)
			settlement.Postings = append(settlement.Postings, g.posting(m.ID, theirs))
		}
	}
	for _, seat := range g.seating.taken() {
		seat.wager = wager{}
		if seat.leaving || seat.owner.moving {
			g.seating.vacate(seat)
		}
	}
	g.format.settled(record, stakes)
	g.winnings = g.winnings.after(record.Bets, stakes, g.seating.isSeated, now)
	g.number, g.secret, g.pot = g.number+1, g.config.NewSecret(), result.NextPot
	g.gone = record.Gone.After(record.Rules, result)
	settlement.Next = g.checkpointToSave()
	g.saveFirst(settlement)
}

// countStreak adds a win to the streak and ends it at a loss. A round that breaks even changes nothing.
func (m *member) countStreak(net int) {
	if net > 0 {
		m.streak++
	} else if net < 0 {
		m.streak = 0
	}
}

func (m *member) finishRound(now time.Time) {
	if m.timedOut {
		m.missRound(now)
	} else {
		m.missed = 0
	}
	m.timedOutLast, m.timedOut, m.givenAway = m.timedOut, false, nil
}

func (g *Game) posting(playerID string, stakes table.Stakes) Posting {
	posting := g.coachsPosting(g.last.record, playerID, g.last.verdicts[playerID])
	if g.bank.inWallets() {
		posting.Stakes = stakes
	}
	return posting
}
