package table_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/table"
)

func TestPotIsSharedInWholeChipsAndBotsHaveNoPart(t *testing.T) {
	bets := []table.Bet{{Seat: 0, Amount: 10}, {Seat: 2, Amount: 10, Bot: true}, {Seat: 5, Amount: 500}}
	result := mustDeal(t, table.Jackpot(), 1001, bets, "AS AS JS 7C JS JS AS TC").Result()
	var shares []int
	for _, seat := range result.Seats {
		shares = append(shares, seat.JackpotChips)
	}
	if !slices.Equal(shares, []int{501, 0, 501}) || result.Seats[1].Jackpot || result.NextPot != 1001 {
		t.Errorf("shares %v and next pot %d, want [501 0 501] and 1001", shares, result.NextPot)
	}
}

func TestPotGrowsOnlyWhereTheJackpotIsOn(t *testing.T) {
	bets := []table.Bet{{Seat: 0, Amount: 10}, {Seat: 1, Amount: 10}}
	for rules, want := range map[table.Rules]int{table.Jackpot(): 1002, table.Classic(): 1000} {
		if got := mustDeal(t, rules, 1000, bets, "AH AS 7C JH JD TC").Result().NextPot; got != want {
			t.Errorf("pot = %d, want %d", got, want)
		}
	}
}

func TestDefaultDrawsToTwelveOnlyWhereItMust(t *testing.T) {
	for rules, want := range map[table.Rules]string{
		table.Jackpot(): "decline hit hit stand",
		table.Classic(): "decline stand",
	} {
		bets := []table.Bet{{Seat: 3, Amount: 10}}
		round := mustDeal(t, rules, 0, bets, "2H AC 3D 8D 4S 3C")
		for !round.Over() {
			if err := round.Apply(round.Default(3)); err != nil {
				t.Fatal(err)
			}
		}
		if got := strings.Join(table.Record{Bets: bets, Plays: round.Plays()}.Moves(), " "); got != want {
			t.Errorf("defaults were %q, want %q", got, want)
		}
	}
}

func TestRefusalSaysHowManyChipsAreMissing(t *testing.T) {
	round := mustDeal(t, table.Classic(), 0, []table.Bet{{Amount: 100}}, "8H 6C 8D TC")
	for play, want := range map[table.Play]string{
		{Move: table.Double, Funds: 40}: "Doubling needs 60 more chips.",
		{Move: table.Split, Funds: 99}:  "Splitting needs 1 more chip.",
	} {
		if err := round.Check(play); err == nil || err.Error() != want {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestScriptNamesTheFaultyMove(t *testing.T) {
	for _, c := range []struct{ cards, moves, want string }{
		{"TH 9C 8D 9D", "", "move 1 is missing: seat 0 is to play [TH 8D] (18) against 9C"},
		{"TH 9C 8D 9D", "stand hit", "move 2 (hit) is spare"},
		{"TH 9C 8D 9D", "fold", `move 1: "fold" is not a move`},
		{"TH 9C 8D 9D", "decline", "move 1 (decline) does not fit"},
		{"TH 9C 8D 9D", "surrender", "This table has no surrender."},
		{"TH AC 8D 9D", "stand", "seat 0 is offered insurance"},
		{"TH AC 8D 9D", "insure:0", "exactly 50"},
	} {
		_, err := table.Script(table.Classic(), stacked(c.cards), []int{100}, strings.Fields(c.moves))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("moves %q: got %v, want %q", c.moves, err, c.want)
		}
	}
}

func TestHouseRulesChangeTheResult(t *testing.T) {
	for _, c := range []struct {
		house        map[string]string
		cards, moves string
		net          int
	}{
		{map[string]string{"blackjack_pays": "6:5"}, "AH 6C KD 5C", "", 120},
		{map[string]string{"hit_soft_17": "true"}, "TH 6C 8D AD 2S", "stand", -100},
		{map[string]string{"surrender": "true"}, "TH 6C 6D TD", "surrender", -50},
		{map[string]string{"surrender": "true", "peek": "ace"}, "TH KC 6D AD", "surrender", -100},
		{map[string]string{"peek": "none"}, "6H AC 5D KD 9S", "insure:50 double", -100},
		{map[string]string{"max_hands": "4"}, "9H 8C 9D TC 9S 9C TS TS TS TS", "split split split stand stand stand stand", 400},
	} {
		rules, err := table.Classic().With(c.house)
		if err != nil {
			t.Fatal(err)
		}
		round, err := table.Script(rules, stacked(c.cards), []int{100}, strings.Fields(c.moves))
		if err != nil {
			t.Fatalf("%v: %v", c.house, err)
		}
		if got := round.Result().Seats[0].Net(); got != c.net {
			t.Errorf("%v: net %d, want %d", c.house, got, c.net)
		}
	}
}

func TestBadHouseRulesAreRefusedByName(t *testing.T) {
	for _, c := range [][3]string{
		{"deks", "2", `no house rule "deks": choose from blackjack_pays, cut, decks`},
		{"decks", "9", `decks cannot be "9": use a whole number from 1 to 8`},
		{"max_bet", "505", "use a multiple of 10 from 10 to 5000"},
		{"min_bet", "600", "min_bet 600 is above max_bet 500"},
		{"peek", "ten", "use ace_ten or ace or none"},
		{"jackpot", "maybe", "use true or false"},
	} {
		if _, err := table.Classic().With(map[string]string{c[0]: c[1]}); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s=%s: got %v, want %q", c[0], c[1], err, c[2])
		}
	}
}
