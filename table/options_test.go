package table_test

import (
	"encoding/json"
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
	"github.com/blackjack/blackjack/table/tabletest"
)

type optionRound struct {
	Name, Rules string
	Bets        []int
	Side, Moves []string
	Cards       []table.Card
	Result      any
}

type optionCases struct {
	AtOnce    []optionRound `json:"at_once"`
	SideBets  []optionRound `json:"side_bets"`
	SideEdges []struct {
		Decks      int
		Pair, Trio float64
	} `json:"side_edges_percent"`
	Shuffles []struct {
		Seed       table.Seed
		Decks      int
		Gone       table.Gone
		FirstCards []table.Card `json:"first_cards"`
	} `json:"shuffles_of_what_is_left"`
	HouseEdges []struct {
		Rules, House string
		Percent      float64 `json:"edge_percent"`
	} `json:"house_edges"`
}

func loadOptions(t *testing.T) (all optionCases) {
	t.Helper()
	data, err := os.ReadFile("testdata/options.json")
	if err == nil {
		err = json.Unmarshal(data, &all)
	}
	if err != nil || len(all.AtOnce) == 0 || len(all.SideBets) == 0 || len(all.SideEdges) == 0 || len(all.Shuffles) == 0 || len(all.HouseEdges) == 0 {
		t.Fatal("a section of the options is missing:", err)
	}
	return all
}

func TestRoundsAtOnce(t *testing.T) {
	for _, example := range loadOptions(t).AtOnce {
		t.Run(example.Name, func(t *testing.T) { example.play(t, "play=at_once") })
	}
}

func TestRoundsWithSideBets(t *testing.T) {
	for _, example := range loadOptions(t).SideBets {
		t.Run(example.Name, func(t *testing.T) { example.play(t, "side_bets=true") })
	}
}

func (example optionRound) play(t *testing.T, house string) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	rules := withHouse(t, example.Rules, house)
	var bets []table.Bet
	for seat, amount := range example.Bets {
		bets = append(bets, table.Bet{Seat: seat, Amount: amount})
	}
	for _, side := range example.Side {
		check(rules.AddSideBet(bets, side))
	}
	round, err := table.DealDry(rules, &tabletest.Stacked{Cards: example.Cards}, bets)
	check(err)
	check(round.SayAll(example.Moves))
	wantResult(t, round, example.Result)
}

func TestSideBetsHaveTheirEdges(t *testing.T) {
	for _, want := range loadOptions(t).SideEdges {
		rules := table.Classic()
		rules.Decks = want.Decks
		solution := strategy.Solve(rules)
		if got := strategy.SideEdges(solution.SideBets()); !maps.Equal(got, map[table.StakeKind]float64{"pair": want.Pair, "trio": want.Trio}) {
			t.Errorf("got %v, want %+v", got, want)
		}
		cost := solution.EdgeCost(table.Bet{Amount: 100, Side: table.SideBets{Pair: 100, Trio: 50}})
		if math.Abs(cost-solution.EdgePercent()-want.Pair-want.Trio/2) > 1e-3 {
			t.Errorf("a bet with both side bets costs %f at %+v", cost, want)
		}
	}
}

func TestAnyOrderOfTheSameMovesGivesTheSameResult(t *testing.T) {
	reordered := 0
	for seed := range uint64(propertyRounds) {
		g := newGame(t, speedRules(seed), seed)
		for !g.round.Over() {
			g.playAtRandom()
		}
		first, want, moves := g.record.Plays, g.round.Result(), g.record.Moves()
		for range 5 {
			g.record.Plays = interleaved(g.random, first)
			if again, _ := g.replayWith(g.cards); !reflect.DeepEqual(again.Result(), want) || !slices.Equal(g.record.Moves(), moves) {
				t.Fatalf("seed %d: %v gives %+v, and %v gave %+v", seed, g.record.Plays, again.Result(), first, want)
			}
			if !slices.Equal(g.record.Plays, first) {
				reordered++
			}
		}
	}
	if reordered < propertyRounds {
		t.Errorf("only %d orders differed", reordered)
	}
}

// interleaved keeps each seat's own order, and insurance first.
func interleaved(random *rand.Rand, plays []table.Play) (mixed []table.Play) {
	for left := slices.Clone(plays); len(left) > 0; {
		pick := left[random.IntN(len(left))]
		at := slices.IndexFunc(left, func(play table.Play) bool { return play.Seat == pick.Seat })
		if left[at].Move.AnswersInsurance() == left[0].Move.AnswersInsurance() {
			mixed = append(mixed, left[at])
			left = slices.Delete(left, at, at+1)
		}
	}
	return mixed
}

func TestNoMoveAtOnceChangesAnotherSeat(t *testing.T) {
	for seed := range uint64(propertyRounds) {
		for g := newGame(t, speedRules(seed), seed); !g.round.Over(); {
			before, phase := everySeat(g.round), g.round.Phase()
			g.playAtRandom()
			after, moved := everySeat(g.round), g.record.Plays[len(g.record.Plays)-1].Seat
			if after[moved] = before[moved]; phase == table.Playing && !reflect.DeepEqual(before, after) {
				t.Fatalf("seed %d: seat %d changed %v to %v", seed, moved, before, after)
			}
		}
	}
}

func everySeat(round *table.Round) (views [table.Seats]table.SeatView) {
	for seat := range views {
		views[seat], _ = round.Seat(seat)
	}
	return views
}

func TestFundsFollowTheOrderOfTheMoves(t *testing.T) {
	record := table.Record{
		Rules: speedTable(t), Bets: []table.Bet{{Seat: 0, Player: "a", Amount: 100}, {Seat: 1, Player: "a", Amount: 100}},
		// The second seat doubles on the last chips, and a gift lets the first double too.
		Plays: []table.Play{{Seat: 1, Move: table.Double, Funds: 100}, {Seat: 0, Move: table.Double, Funds: 150}},
	}
	round, err := record.Replay(func(table.Seed, int) table.Shoe {
		return stacked("5H 5S TC 6H 6S 9C 2D 2C")
	})
	if err != nil {
		t.Fatal(err)
	}
	if got := record.Funds("a", round.Result()); got != nil {
		t.Errorf("got %v for a player who afforded every play", got)
	}
	record.Plays[1] = table.Play{Seat: 0, Move: table.Stand, Funds: 50}
	if got := record.Funds("a", round.Result()); !slices.Equal(got, []int{150, 100}) {
		t.Errorf("got %v, want the first seat's before the second's", got)
	}
}

func speedTable(t *testing.T) table.Rules {
	t.Helper()
	rules, err := table.Classic().With(map[string]string{"play": " At_Once ", "side_bets": "TRUE"})
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func TestBadOptionsAreRefusedByName(t *testing.T) {
	for want, house := range map[string]map[string]string{
		"play=at_once needs 4 decks or more, and decks is 2":                                 {"play": "at_once", "decks": "2"},
		"play=at_once needs 4 decks or more, and decks is 3":                                 {"play": "at_once", "decks": "3"},
		`play cannot be "fast": use in_turn or at_once`:                                      {"play": "fast"},
		`side_bets cannot be "pair": use true or false`:                                      {"side_bets": "pair"},
		`cut cannot be "10": use a percent from 25 to 80, or 0 to shuffle for every round`:   {"cut": "10"},
		`cut cannot be "90": use a percent from 25 to 80, or 0 to shuffle for every round`:   {"cut": "90"},
		`cut cannot be "0.75": use a percent from 25 to 80, or 0 to shuffle for every round`: {"cut": "0.75"},
		"cut cannot be 75 with play=at_once: use cut=0 or play=in_turn":                      {"cut": "75 %", "play": "at_once"},
		`double_on cannot be "8-11": use any or 9-11 or 10-11`:                               {"double_on": "8-11"},
	} {
		if _, err := table.Classic().With(house); err == nil || err.Error() != want {
			t.Errorf("%v gives %v, want %s", house, err, want)
		}
	}
}

func TestBadSideBetsAreRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		"0:trio:110": "cannot be above the seat's own bet of 100", "0:trio:15": "a multiple of 10", "0:trio:-10": "a multiple of 10",
		"0:royal:10": "no side bet of that kind", "0:hand:10": "no side bet of that kind", "1:trio:10": "a seat that has no bet",
		"0:pair:20": "two pair bets", "trio:10": "write SEAT:KIND:AMOUNT", "0:trio:ten": "write SEAT:KIND:AMOUNT",
	} {
		before := table.Bet{Amount: 100, Side: table.SideBets{Pair: 10}}
		bets := []table.Bet{before}
		if err := speedTable(t).AddSideBet(bets, text); err == nil || !strings.Contains(err.Error(), want) || bets[0] != before {
			t.Errorf("%s gives %v and %+v, want %s", text, err, bets[0], want)
		}
	}
	_, err := table.Deal(table.Classic(), 0, []table.Bet{{Amount: 100, Side: table.SideBets{Trio: 10}}}, nil)
	if refusal, ok := errors.AsType[*table.Refusal](err); !ok || refusal.Reason != table.NoSideBets {
		t.Errorf("a table without side bets gives %v", err)
	}
}
