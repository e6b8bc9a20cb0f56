package game

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// outcome is a settled round as it is shown. Its maps have the people who played, by ID.
type outcome struct {
	record   table.Record
	result   *wire.Result
	parts    map[string]wire.Part
	verdicts map[string]*strategy.Verdict // nil until the coach has judged
}

func newOutcome(number int, record table.Record, settled table.Result) *outcome {
	o := &outcome{record: record, result: wire.NewResult(number, record, settled), parts: map[string]wire.Part{}}
	for _, bet := range record.Bets {
		if _, known := o.parts[bet.Player]; !known && byPerson(bet) {
			o.parts[bet.Player] = PartOf(bet.Player, record, settled)
		}
	}
	return o
}

// byPerson is false for a bot's bet, and for one whose player was erased.
func byPerson(bet table.Bet) bool { return bet.Player != "" && !bet.Bot }

// PartOf is what a player alone is told of a settled round.
func PartOf(playerID string, record table.Record, settled table.Result) wire.Part {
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

func (e Erased) apply(g *Game, _ time.Time) error {
	if _, played := g.winnings.Net[e.Player]; played {
		g.winnings = g.winnings.without(e.Player)
		g.touchSaved()
	}
	if g.last != nil && g.last.record.Bet(e.Player) > 0 {
		g.last = g.last.without(e.Player)
		g.touchSaved()
	}
	return nil
}

// without leaves a player's seats as nobody's, and is nil if no other person played.
// It copies the record and the result, which earlier effects refer to.
func (o outcome) without(playerID string) *outcome {
	o.record.Bets, o.result = slices.Clone(o.record.Bets), new(*o.result)
	o.result.Seats = slices.Clone(o.result.Seats)
	for i, bet := range o.record.Bets {
		if bet.Player == playerID {
			o.record.Bets[i].Player, o.result.Seats[i].Player = "", ""
		}
	}
	if !slices.ContainsFunc(o.record.Bets, byPerson) {
		return nil
	}
	delete(o.parts, playerID)
	delete(o.verdicts, playerID)
	return &o
}
