package table_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
)

// withHouse reads house rules such as "decks=2 cut=75".
func withHouse(t *testing.T, ruleSet, house string) table.Rules {
	t.Helper()
	changes := map[string]string{}
	for rule := range strings.FieldsSeq(house) {
		key, value, _ := strings.Cut(rule, "=")
		changes[key] = value
	}
	rules, err := table.Named(ruleSet)
	if err == nil {
		rules, err = rules.With(changes)
	}
	if err != nil {
		t.Fatal(err)
	}
	return rules
}

func stacked(cards string) table.Shoe { return &tabletest.Stacked{Cards: tabletest.Cards(cards)} }

func mustDeal(t *testing.T, rules table.Rules, pot int, bets []table.Bet, cards string) *table.Round {
	t.Helper()
	round, err := table.Deal(rules, pot, bets, stacked(cards))
	if err != nil {
		t.Fatal(err)
	}
	return round
}

func cardsOf(result table.Result) []table.Card {
	cards := result.Dealer.Cards
	for _, seat := range result.Seats {
		for _, hand := range seat.Hands {
			cards = append(cards, hand.Cards...)
		}
	}
	return cards
}

// wantResult compares a round's result with one that was read from JSON.
func wantResult(t *testing.T, round *table.Round, want any) {
	t.Helper()
	var got any
	text, _ := json.Marshal(round.Result())
	if err := json.Unmarshal(text, &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got  %v (%v)\nwant %v", got, err, want)
	}
}
