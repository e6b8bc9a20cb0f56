package hub_test

import (
	"testing"

	"github.com/blackjack/blackjack/hub/internal/solved"
	"github.com/blackjack/blackjack/table"
)

func TestRulesThatFoundNoRoomAreSolvedOnceThereIsARoundToJudge(t *testing.T) {
	rules := table.Classic()
	rules.Decks, rules.MaxHands = 1, 2
	for done, may := solved.Ahead(rules); may; done, may = solved.Ahead(rules) {
		defer done()
	}
	at(t, rules, func(r *testTable) {
		ada := r.seat("Ada", 0)
		if solved.Known(rules) != nil {
			t.Error("a greeting had the rules solved")
		}
		// The dealer's blackjack ends it before any solution can have come.
		r.deal("6H TC 5D AS", ada)
		pass(instant)
		if stats := r.account("Ada").Stats; ada.state().You.Verdict == nil || stats.Rounds != 1 || stats.EdgeCost != solved.Known(rules).EdgeCost(table.Bet{Amount: 100}) {
			t.Errorf("the verdict is %+v, and the statistics %+v", ada.state().You.Verdict, stats)
		}
	})
}
