package strategy

import (
	"encoding/json"
	"math"
	"os"
	"reflect"
	"strings"
	"sync"
	"testing"

	"github.com/blackjack/blackjack/table"
)

var solutions sync.Map

// solved shares the work between tests.
func solved(rules table.Rules) *Solution {
	solve, _ := solutions.LoadOrStore(Key(rules), sync.OnceValue(func() *Solution { return Solve(rules) }))
	return solve.(func() *Solution)()
}

// rulesOf reads a rule set's name followed by house rules: "classic decks=2".
func rulesOf(t testing.TB, text string) table.Rules {
	t.Helper()
	words, house := strings.Fields(text), map[string]string{}
	for _, word := range words[1:] {
		key, value, _ := strings.Cut(word, "=")
		house[key] = value
	}
	rules, err := table.Named(words[0])
	if err == nil {
		rules, err = rules.With(house)
	}
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

// Between them these three change every house rule that matters to a solution.
const (
	oneDeck    = "classic decks=1 hit_soft_17=true max_hands=4 surrender=true"
	neverLooks = "jackpot decks=8 peek=none surrender=true double_after_split=false blackjack_pays=6:5 max_hands=4"
	localRules = "jackpot decks=4 double_on=9-11 resplit_aces=true max_hands=4"
)

var everyKind = []string{"classic", "jackpot", oneDeck, neverLooks, localRules}

type references struct {
	Classic, Jackpot Report
	HouseEdges       map[string]float64 `json:"classic_with_one_house_rule_edge_percent"`
}

func readReferences(t *testing.T) (all references) {
	t.Helper()
	data, err := os.ReadFile("testdata/strategy.json")
	if err == nil {
		err = json.Unmarshal(data, &all)
	}
	if err != nil || len(all.HouseEdges) == 0 {
		t.Fatal("the references, or their house edges, are missing:", err)
	}
	return all
}

func TestAgreesWithTheReference(t *testing.T) {
	all := readReferences(t)
	for name, want := range map[string]Report{"classic": all.Classic, "jackpot": all.Jackpot} {
		t.Run(name, func(t *testing.T) {
			got := solved(rulesOf(t, name)).Report()
			near(t, "edge", &got.EdgePercent, &want.EdgePercent, 0.002)
			if !reflect.DeepEqual(got.Chart, want.Chart) {
				t.Errorf("chart is\n%v, want\n%v", got.Chart, want.Chart)
			}
			if len(got.EV) != 550 || len(want.EV) == 0 {
				t.Fatalf("%d deals to compare with %d, want 550 and some", len(got.EV), len(want.EV))
			}
			for deal, w := range want.EV {
				g := got.EV[deal]
				near(t, deal+" stand", g.Stand, w.Stand, 2e-6)
				near(t, deal+" hit", g.Hit, w.Hit, 2e-6)
				near(t, deal+" double", g.Double, w.Double, 2e-6)
				within := math.Inf(1)
				if w.Split != nil && want.Chart.Pairs[deal[:1]][strings.Index("23456789TA", deal[4:])] == 'P' {
					within = 5e-4
				}
				near(t, deal+" split", g.Split, w.Split, within)
			}
		})
	}
}

func near(t *testing.T, what string, got, want *float64, within float64) {
	t.Helper()
	if (got == nil) != (want == nil) {
		t.Errorf("%s: offered is %t, want %t", what, got != nil, want != nil)
	} else if got != nil && !(math.Abs(*got-*want) <= within) {
		t.Errorf("%s is %.6f, want %.6f", what, *got, *want)
	}
}

func TestHouseRuleEdges(t *testing.T) {
	for rule, want := range readReferences(t).HouseEdges {
		t.Run(rule, func(t *testing.T) {
			t.Parallel()
			got := solved(rulesOf(t, "classic "+rule)).EdgePercent()
			near(t, "edge", &got, &want, 0.005)
		})
	}
}

func TestSurrenderLetters(t *testing.T) {
	chart := solved(rulesOf(t, "classic surrender=true hit_soft_17=true")).Chart()
	got := []string{chart.Hard["16"], chart.Hard["17"], chart.Pairs["8"]}
	if want := []string{"SSSSSHHRRR", "SSSSSSSSSr", "PPPPPPPPPp"}; !reflect.DeepEqual(got, want) {
		t.Errorf("hard 16, hard 17 and 8s are %v, want %v", got, want)
	}
}

func TestTheChartDoublesOnlyWhereTheRulesAllow(t *testing.T) {
	chart := solved(rulesOf(t, "classic double_on=10-11")).Chart()
	got := []string{chart.Hard["9"], chart.Hard["10"], chart.Soft["17"], chart.Soft["18"], chart.Pairs["5"]}
	if want := []string{"HHHHHHHHHH", "DDDDDDDDHH", "HHHHHHHHHH", "SSSSSSSHHH", "DDDDDDDDHH"}; !reflect.DeepEqual(got, want) {
		t.Errorf("hard 9 and 10, soft 17 and 18, and 5s are %v, want %v", got, want)
	}
}

func TestKeyKeepsOnlyWhatMatters(t *testing.T) {
	rules := rulesOf(t, "jackpot min_bet=50 max_bet=5000 jackpot=false cut=75")
	rules.PartialInsurance = false
	if Key(rules) != Key(table.Jackpot()) {
		t.Error("limits, the jackpot, the cut or partial insurance changed the key")
	}
	if Key(rulesOf(t, "jackpot decks=2")) == Key(table.Jackpot()) {
		t.Error("the number of decks did not change the key")
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, name := range append(everyKind, "classic decks=8 hit_soft_17=true max_hands=4") {
		b.Run(name, func(b *testing.B) {
			rules := rulesOf(b, name)
			for b.Loop() {
				Solve(rules)
			}
		})
	}
}
