package table_test

import (
	"encoding/json"
	"maps"
	"testing"

	"github.com/blackjack/blackjack/table"
)

// Stores hold these texts, so never edit them. They lack any later
// field of Rules, so this test fails unless its zero value is its default.
var storedRules = []struct {
	ruleSet string
	house   map[string]string
	text    string
}{
	{"classic", nil, `{"decks":6,"hit_soft_17":false,"blackjack_pays":"3:2","double_after_split":true,"max_hands":3,"surrender":false,
		"peek":"ace_ten","min_bet":10,"max_bet":500,"jackpot":false,"min_stand":0,"doubled_aces_low":false,"partial_insurance":false}`},
	{"jackpot", nil, `{"decks":6,"hit_soft_17":false,"blackjack_pays":"3:2","double_after_split":true,"max_hands":2,"surrender":false,
		"peek":"ace","min_bet":10,"max_bet":500,"jackpot":true,"min_stand":12,"doubled_aces_low":true,"partial_insurance":true}`},
	{"classic", map[string]string{
		"decks": "2", "hit_soft_17": "true", "blackjack_pays": "6:5", "double_after_split": "false", "max_hands": "4",
		"surrender": "true", "peek": "none", "min_bet": "100", "max_bet": "5000", "jackpot": "true",
	}, `{"decks":2,"hit_soft_17":true,"blackjack_pays":"6:5","double_after_split":false,"max_hands":4,"surrender":true,
		"peek":"none","min_bet":100,"max_bet":5000,"jackpot":true,"min_stand":0,"doubled_aces_low":false,"partial_insurance":false}`},
}

func TestStoredRulesReadAsTheSameRules(t *testing.T) {
	for _, stored := range storedRules {
		base, err := table.Named(stored.ruleSet)
		if err != nil {
			t.Fatal(err)
		}
		want, err := base.With(stored.house)
		if err != nil {
			t.Fatal(err)
		}
		var got table.Rules
		if err := json.Unmarshal([]byte(stored.text), &got); err != nil || got != want {
			t.Errorf("%s with %v reads as\n%+v, %v; want\n%+v", stored.ruleSet, stored.house, got, err, want)
		}
		if house := got.House(base); !maps.Equal(house, stored.house) {
			t.Errorf("%s has the house rules %v, want %v", stored.ruleSet, house, stored.house)
		}
	}
}
