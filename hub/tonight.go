package hub

import (
	"maps"
	"time"

	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

const (
	// nightGap is the break after which a table's next round starts a new night.
	nightGap = 6 * time.Hour
	// nightGuests bounds the record. Beyond it, those who have left are forgotten.
	nightGuests = 32
)

// winningsOf is what a player has won at this table tonight. Only settled rounds count, so no reset or gift does.
func winningsOf(night persist.Night, playerID string, now time.Time) int {
	if now.Sub(night.LastRound) >= nightGap {
		return 0
	}
	return night.Winnings[playerID]
}

// afterRound returns the night with one more round in it. The old one may still be on its way to the disk.
func afterRound(night persist.Night, bets []table.Bet, result table.Result, seated func(string) bool, now time.Time) persist.Night {
	winnings := map[string]int{}
	if now.Sub(night.LastRound) < nightGap {
		maps.Copy(winnings, night.Winnings)
	}
	for i, bet := range bets {
		winnings[bet.Player] += result.Seats[i].Net()
	}
	if len(winnings) > nightGuests {
		maps.DeleteFunc(winnings, func(id string, _ int) bool { return !seated(id) })
	}
	return persist.Night{Winnings: winnings, LastRound: now.UTC()}
}
