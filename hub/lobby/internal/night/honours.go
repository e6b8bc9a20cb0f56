package night

import (
	"slices"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table/tourney"
)

// feats has, for each honour, the figure of which it takes the highest.
var feats = []struct {
	kind   wire.HonourKind
	figure func(persist.Stack) int
}{
	{wire.BiggestWin, func(s persist.Stack) int { return s.BestRound }},
	{wire.BestComeback, func(s persist.Stack) int {
		if s.Lowest == 0 {
			return 0 // Whoever was never down has not come back.
		}
		return s.Score - s.Lowest
	}},
	{wire.MostBlackjacks, func(s persist.Stack) int { return s.Blackjacks }},
}

// honours are there to give others a moment too. So they pass over the podium, and a tie goes to someone who has none yet.
func honours(guests []persist.NightGuest, standings []wire.NightStanding) (all []wire.Honour) {
	others := slices.DeleteFunc(slices.Clone(guests), func(guest persist.NightGuest) bool {
		return slices.ContainsFunc(standings, func(s wire.NightStanding) bool { return s.Player == guest.Player && s.Place <= tourney.Podium })
	})
	if len(others) == 0 {
		others = guests
	}
	honoured := map[string]bool{}
	for _, feat := range feats {
		best := wire.Honour{Kind: feat.kind}
		for _, guest := range others {
			if figure := feat.figure(guest.Stack); figure > best.Figure || figure == best.Figure && honoured[best.Player] {
				best.Player, best.Figure = guest.Player, figure
			}
		}
		if best.Figure > 0 {
			all, honoured[best.Player] = append(all, best), true
		}
	}
	return all
}
