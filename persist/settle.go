package persist

import (
	"cmp"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// Settlement is a round that is over, ready to be paid.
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

// Settle writes a round's record, its players' chips and statistics and its
// table in one transaction, then ends those players' holds at the table.
// Queued again, even after a failed commit that did reach the disk, it pays
// nothing twice.
func (s *Store) Settle(settlement Settlement) *Commit {
	next := settlement.Next
	var roundID uint64 // stays 0 if the round was settled already
	jobs := []job{{
		write: func(tx *bolt.Tx) (err error) {
			roundID, err = settlement.writeRound(tx)
			return err
		},
		finish: func(bool) {},
	}}
	for _, p := range settlement.Players {
		jobs = append(jobs, p.update(next.Code, func(tx *bolt.Tx, record *playerRecord) error {
			if roundID == 0 {
				return nil
			}
			return settlement.pay(tx, roundID, p.id, record)
		}))
	}
	return s.writer.queue(now, &next, jobs...)
}

func (s Settlement) writeRound(tx *bolt.Tx) (id uint64, err error) {
	stored, _, err := get[struct{ Round int }](tx, tablesBucket, []byte(s.Next.Code))
	if err != nil || stored.Round >= s.Next.Round {
		return 0, err
	}
	tx.Bucket(roundsBucket).FillPercent = 1 // Keys only rise, so a page needs no room to spare.
	if id, err = tx.Bucket(roundsBucket).NextSequence(); err != nil {
		return 0, err
	}
	return id, put(tx, roundsBucket, roundKey(id), Round{
		Table: s.Next.Code, RuleSet: s.Next.RuleSet, Number: s.Next.Round - 1, Time: s.Time.UTC(), Record: *s.Next.Settled,
		Tournament: s.Next.Heat != nil,
	})
}

// pay puts a tournament's round in the history and does no more, since its chips are the table's.
func (s Settlement) pay(tx *bolt.Tx, roundID uint64, player string, record *playerRecord) error {
	if s.Next.Heat == nil {
		if err := s.count(tx, player, &record.Account); err != nil {
			return err
		}
	}
	record.Played++
	return record.History.remember(tx, player, roundID, historyRecord{Balance: record.Balance, Net: record.Net, Verdict: s.verdictOn(player)})
}

func (s Settlement) verdictOn(player string) strategy.Verdict {
	return *cmp.Or(s.Verdicts[player], &strategy.Verdict{})
}

func (s Settlement) count(tx *bolt.Tx, player string, account *Account) error {
	for i, bet := range s.Next.Settled.Bets {
		if bet.Player == player {
			account.settle(s.Result.Seats[i])
			account.Stats.EdgeCost += s.Edge * float64(bet.Amount)
		}
	}
	account.Stats.Rounds++
	return account.Stats.learn(tx, player, s.Next.RuleSet, s.Next.Settled.Rules, s.verdictOn(player))
}
