// Package parts works out what a player alone is told of a settled round.
package parts

import (
	"slices"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// Of is that player's part.
func Of(playerID string, record table.Record, settled table.Result) wire.Part {
	return wire.Part{Funds: record.Funds(playerID, settled), Defaults: tookDefaults(playerID, record)}
}

// tookDefaults passes over insurance that the player could not afford, which was never theirs to decide.
func tookDefaults(playerID string, record table.Record) bool {
	return slices.ContainsFunc(record.Bets, func(bet table.Bet) bool {
		cheapest, _ := record.Rules.InsuranceRange(bet.Amount)
		return bet.Player == playerID && slices.ContainsFunc(record.Plays, func(play table.Play) bool {
			return play.Seat == bet.Seat && play.Forced && (play.Move != table.Decline || play.Funds >= cheapest)
		})
	})
}
