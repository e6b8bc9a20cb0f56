package persist

import (
	"cmp"
	"time"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// What the first release exported and other programs should no longer use.

// Settlement is a round that is over, ready to be paid.
//
// Deprecated: use [Posting].
type Settlement struct {
	// Next is the table as it stands for the next round, with this one as Settled.
	Next   Table
	Result table.Result
	// Verdicts holds the coach's, by player ID.
	Verdicts map[string]*strategy.Verdict
	// Edge is the house edge as a share of a bet.
	Edge float64
	// Players holds everyone who was dealt in, once each.
	Players []*Player
	Time    time.Time
}

// Settle is [Store.Post] with the postings that an ordinary table or a heat would send.
//
// Deprecated: use [Store.Post], which need not know the kinds of table.
func (s *Store) Settle(settlement Settlement) *Commit {
	next, record := settlement.Next, *settlement.Next.Settled
	round := Round{Table: next.Code, RuleSet: next.RuleSet, Number: next.Round - 1, Time: settlement.Time, Record: record, Tournament: next.Heat != nil}
	postings := make([]Posting, len(settlement.Players))
	for i, p := range settlement.Players {
		postings[i] = Posting{Player: p, Verdict: *cmp.Or(settlement.Verdicts[p.id], &strategy.Verdict{})}
		if !round.Tournament {
			postings[i].Stakes = settlement.Result.Stakes(record.Bets).Of(p.id, record.Bets)
			postings[i].EdgeCost = settlement.Edge * float64(record.Bet(p.id))
		}
	}
	return s.Post(round, postings, next)
}

// Standing is Free, CanReset and Stored at one moment.
//
// Deprecated: use [Player.Free], [Player.CanReset] and [Player.Stored].
func (p *Player) Standing() (free int, canReset, stored bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.free(), p.record.broke(), p.stored
}

// WaitAll waits for the commits, up to the first that fails.
//
// Deprecated: only the store has a use for it. Use [Commit.Wait].
func WaitAll(commits []*Commit) error {
	for _, commit := range commits {
		if err := commit.Wait(); err != nil {
			return err
		}
	}
	return nil
}
