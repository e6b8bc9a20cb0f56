package table_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

func TestLocalRulesHaveTheirEdges(t *testing.T) {
	for _, want := range loadOptions(t).HouseEdges {
		t.Run(want.House, func(t *testing.T) {
			t.Parallel()
			if got := strategy.Solve(withHouse(t, want.Rules, want.House)).EdgePercent(); !(math.Abs(got-want.Percent) <= 0.003) {
				t.Errorf("the edge is %.4f, want %.3f", got, want.Percent)
			}
		})
	}
}

func TestLocalRulesOpenAndCloseMoves(t *testing.T) {
	const resplit = "resplit_aces=true"
	for _, c := range []struct{ rules, house, cards, moves, want string }{
		{"classic", "double_on=9-11", "5S 6H 3D TC", "", "hit stand"},
		{"classic", "double_on=9-11", "5S 6H 4D TC", "", "hit stand double"},
		{"classic", "double_on=10-11", "5S 6H 4D TC", "", "hit stand"},
		{"classic", "double_on=10-11", "5S 6H 5D TC", "", "hit stand double split"},
		{"classic", "double_on=10-11", "5S 6H 6D TC", "", "hit stand double"},
		{"classic", "double_on=10-11", "5S 6H 7D TC", "", "hit stand"},
		{"jackpot", "double_on=9-11", "AS 6H 8D TC", "", "hit stand"},
		{"classic", "double_on=10-11", "8S 6H 8D TC 3C", "split", "hit stand double"},
		{"classic", "double_on=10-11", "8S 6H 8D TC AC", "split", "hit stand"},
		{"classic", "", "AS 6H AD TC AC AH 5C", "split", ""},
		{"classic", resplit + " surrender=true", "AS 6H AD TC AC", "split", "stand split"},
		{"classic", resplit, "AS 6H AD TC 5C AC", "split", "stand split"},
		{"classic", resplit, "AS 6H AD TC AC AH", "split stand", "stand split"},
		{"classic", resplit, "AS 6H AD TC 5C 5D 5H", "split", ""},
		{"classic", resplit, "AS 6H AD TC AC AH AS AD 5H", "split split", ""},
		{"jackpot", resplit, "AS 6H AD TC AC AH 5H", "split", ""},
	} {
		round, err := table.DealDry(withHouse(t, c.rules, c.house), stacked(c.cards), []table.Bet{{Amount: 10}})
		for _, move := range strings.Fields(c.moves) {
			if err == nil {
				err = round.Say(move)
			}
		}
		if err != nil {
			t.Fatalf("%+v: %v", c, err)
		}
		open := slices.DeleteFunc(strings.Fields("hit stand double split surrender"), func(move string) bool {
			return round.Check(table.Play{Move: table.Move(move), Funds: table.Unlimited}) != nil
		})
		if got := strings.Join(open, " "); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
