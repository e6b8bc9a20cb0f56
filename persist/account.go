package persist

import (
	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

// Stats is a player's lifetime record. Wins, losses and pushes count hands.
type Stats struct {
	Rounds     int `json:"rounds"`
	Wins       int `json:"wins"`
	Losses     int `json:"losses"`
	Pushes     int `json:"pushes"`
	Blackjacks int `json:"blackjacks"`
	Jackpots   int `json:"jackpots"`
	Resets     int `json:"resets"`
	// Decisions counts the player's own choices, and Mistakes those that differed from basic strategy.
	Decisions int `json:"decisions"`
	Mistakes  int `json:"mistakes"`
	// MistakeCost and EdgeCost are the chips that the mistakes, and the house
	// edge on the bets, cost on average. The rest of the net result is luck.
	MistakeCost float64 `json:"mistake_cost"`
	EdgeCost    float64 `json:"edge_cost"`
}

// Account is a player's chips and statistics. Balance always equals Granted
// plus Net, so it can be audited after history is pruned.
type Account struct {
	Balance int   `json:"balance"`
	Granted int   `json:"granted"`
	Net     int   `json:"net"`
	Stats   Stats `json:"stats"`
	// Played counts the rounds that have gone into the history, those of tournaments and nights too.
	Played int `json:"played"`
}

type playerRecord struct {
	Profile
	Account
	History roundList `json:"history"`
	// WholeFrom is set by a repair. Before the round of that number, the history may have gaps.
	WholeFrom uint64 `json:"whole_from,omitempty"`
	// stack has a bucket of its own, and only [readWithStack] fills it in.
	stack Stack
}

func newAccount() Account { return Account{Balance: table.StartingChips, Granted: table.StartingChips} }

// readPlayer gives a newcomer's record where none is stored.
func readPlayer(tx *bolt.Tx, id string) (record playerRecord, stored bool, err error) {
	record, stored, err = get[playerRecord](tx, playersBucket, []byte(id))
	if !stored {
		record.Account = newAccount()
	}
	return record, stored, err
}

// pay takes all of a player's stakes in one round.
func (a *Account) pay(stakes table.Stakes) {
	a.Balance += stakes.Net()
	a.Net += stakes.Net()
	a.Stats.Rounds++
	for _, stake := range stakes {
		a.Stats.count(stake)
	}
}

func (s *Stats) count(stake table.Stake) {
	if stake.Blackjack {
		s.Blackjacks++
	}
	switch {
	case stake.Kind == table.OnJackpot:
		s.Jackpots++
	case stake.Kind != table.OnHand:
	case stake.Net > 0:
		s.Wins++
	case stake.Net < 0:
		s.Losses++
	default:
		s.Pushes++
	}
}

// broke reports whether the balance is under the smallest chip. Nothing can
// then be at stake, since holds never exceed the balance.
func (a *Account) broke() bool { return a.Balance < table.BetStep }

func (a *Account) reset() {
	if a.broke() {
		a.Granted += table.StartingChips - a.Balance
		a.Balance = table.StartingChips
		a.Stats.Resets++
	}
}
