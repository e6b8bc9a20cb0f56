package game

import (
	"maps"
	"time"

	"github.com/blackjack/blackjack/table"
)

const (
	// winningsLast is the break after which winnings start again from nothing.
	winningsLast = 6 * time.Hour
	// winningsKept bounds the players. Beyond it, those who have left are forgotten.
	winningsKept = 32
)

// Winnings is each player's net result at a table since its last long break. Only
// settled rounds count, so no reset or gift does. It is replaced, never changed in place.
type Winnings struct {
	Net       map[string]int
	LastRound time.Time
}

func (w Winnings) at(now time.Time) map[string]int {
	if now.Sub(w.LastRound) >= winningsLast {
		return nil
	}
	return w.Net
}

func (w Winnings) after(bets []table.Bet, stakes table.Stakes, seated func(playerID string) bool, now time.Time) Winnings {
	net := map[string]int{}
	maps.Copy(net, w.at(now))
	for _, bet := range bets {
		net[bet.Player] += stakes.At(bet.Seat).Net()
	}
	if len(net) > winningsKept {
		maps.DeleteFunc(net, func(id string, _ int) bool { return !seated(id) })
	}
	return Winnings{Net: net, LastRound: now.UTC()}
}

func (w Winnings) without(playerID string) Winnings {
	w.Net = maps.Clone(w.Net)
	delete(w.Net, playerID)
	return w
}
