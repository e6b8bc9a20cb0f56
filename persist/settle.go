package persist

import (
	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// Posting is what a settled round adds to one player's record.
type Posting struct {
	Player *Player
	// Stakes is paid into the account and counted in its statistics, or into the stack if the round
	// is a night's. With none, the round only enters the history.
	Stakes table.Stakes
	// EdgeCost is the chips that the house edge takes from the player's bets on average.
	EdgeCost float64
	Verdict  strategy.Verdict
}

// Post writes a round, a posting for each of its players and the table's next
// state in one transaction, then ends those players' holds at the table.
// Queued again, it pays nothing twice.
func (s *Store) Post(round Round, postings []Posting, next Table) *Commit {
	var roundID uint64 // stays 0 if the round was settled already
	jobs := []job{{
		write: func(tx *bolt.Tx) (err error) {
			roundID, err = writeRound(tx, round)
			return err
		},
	}}
	for _, posting := range postings {
		jobs = append(jobs, posting.Player.update(round.Table, func(tx *bolt.Tx, record *playerRecord) error {
			if roundID == 0 {
				return nil
			}
			return record.post(tx, posting, round, roundID)
		}))
	}
	return s.writer.queue(now, &next, jobs...)
}

func writeRound(tx *bolt.Tx, round Round) (id uint64, err error) {
	stored, _, err := get[struct{ Round int }](tx, tablesBucket, []byte(round.Table))
	if err != nil || stored.Round > round.Number {
		return 0, err
	}
	tx.Bucket(roundsBucket).FillPercent = 1 // Keys only rise, so a page needs no space to spare.
	if id, err = tx.Bucket(roundsBucket).NextSequence(); err != nil {
		return 0, err
	}
	round.Time = round.Time.UTC()
	return id, put(tx, roundsBucket, numberKey(id), round)
}

func (r *playerRecord) post(tx *bolt.Tx, posting Posting, round Round, roundID uint64) error {
	player := posting.Player.id
	if round.Night != 0 {
		r.stack.pay(posting.Stakes, round.LastHand)
	} else if len(posting.Stakes) > 0 {
		r.pay(posting.Stakes)
		if err := r.Stats.addVerdict(tx, round, posting); err != nil {
			return err
		}
	}
	r.Played++
	return r.History.remember(tx, player, roundID, historyRecord{Balance: r.Balance, Net: r.Net, Verdict: posting.Verdict})
}
