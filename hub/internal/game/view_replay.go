package game

import (
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/sandbox"
)

// ShowReplay shows a deal that is tried again as a table would show it.
func ShowReplay(deal sandbox.Deal, attempt sandbox.Attempt) wire.Attempt {
	round := attempt.Tried
	shown := wire.Attempt{RuleValues: deal.Rules, State: wire.State{
		Shared: wire.Shared{Type: wire.TypeState, Round: 1, Phase: round.Phase()}, You: wire.You{Player: sandbox.Player},
	}}
	state := &shown.State
	if deal.Rules.Jackpot {
		state.Pot = round.Pot()
	}
	if deal.Record(round).ShoeLasts() {
		state.Gone = &deal.Gone
	}
	for _, bet := range deal.Bets {
		state.Seats = append(state.Seats, wire.Seat{Seat: bet.Seat, Player: bet.Player, Bot: bet.Bot})
	}
	if round.Over() {
		showNoCards(&state.Shared)
		state.Round, state.Result, state.You.Verdict = 2, replayResult(deal, round), &attempt.Verdict
		shown.Original = replayResult(deal, attempt.Original)
		return shown
	}
	decision := func(int) int { return len(round.Plays()) + 1 }
	showCards(&state.Shared, round, decision)
	for i, bet := range deal.Bets {
		state.Seats[i].Bet = bet.Amount
		if bet.Player == sandbox.Player {
			showChoices(&state.You, round, bet.Seat, deal.Free(round, bet.Seat), decision)
		} else {
			state.Seats[i].Insuring = false // Its answer is scripted, so nobody waits for it.
		}
		state.Seats[i].Deciding = state.Turn != nil && state.Turn.Seat == bet.Seat
	}
	// A line has no seats in it, so a replay takes turns at any pace.
	state.You.Decisions = state.You.Decisions[:min(1, len(state.You.Decisions))]
	return shown
}

func replayResult(deal sandbox.Deal, round *table.Round) *wire.Result {
	result := wire.NewResult(1, deal.Record(round), round.Result())
	result.Seed, result.Commit = deal.Seed, table.Commit{}
	return result
}
