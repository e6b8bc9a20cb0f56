package wire

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/table"
)

func TestEveryCommandIsReadAndWritten(t *testing.T) {
	untested := Shapes()
	for text, want := range map[string]Command{
		`{"type":"hello"}`:                                                 {Type: Hello},
		`{"type":"hello","device":"D","name":"Ada"}`:                       {Type: Hello, Device: "D", Name: "Ada"},
		`{"type":"watch","device":"D"}`:                                    {Type: Watch, Device: "D"},
		`{"type":"ping"}`:                                                  {Type: Ping},
		`{"type":"sit","id":1,"seat":0}`:                                   {Type: Sit, ID: 1},
		`{"type":"leave","id":2,"seat":6}`:                                 {Type: Leave, ID: 2, Seat: 6},
		`{"type":"bet","id":3,"round":4,"seat":5,"amount":0,"nonce":null}`: {Type: Bet, ID: 3, Round: 4, Seat: 5},
		`{"type":"bet","id":3,"round":4,"seat":5,"amount":10,"nonce":"ff000000000000000000000000000000"}`: {
			Type: Bet, ID: 3, Round: 4, Seat: 5, Amount: 10, Nonce: table.Nonce{0xff},
		},
		`{"type":"deal","id":4,"round":9}`:                             {Type: Deal, ID: 4, Round: 9},
		`{"type":"chat","id":5,"text":"hi"}`:                           {Type: Chat, ID: 5, Text: "hi"},
		`{"type":"wait","id":5,"on":true}`:                             {Type: Wait, ID: 5, On: true},
		`{"type":"add_bot","id":5}`:                                    {Type: AddBot, ID: 5},
		`{"type":"remove_bot","id":5}`:                                 {Type: RemoveBot, ID: 5},
		`{"type":"sit_out","id":5,"on":true}`:                          {Type: SitOut, ID: 5, On: true},
		`{"type":"step_aside","id":5,"on":true}`:                       {Type: StepAside, ID: 5, On: true},
		`{"type":"insure","id":6,"round":1,"seat":2,"amount":25}`:      {Type: Insure, ID: 6, Round: 1, Seat: 2, Amount: 25},
		`{"type":"move","id":7,"decision":31,"move":"hit"}`:            {Type: Move, ID: 7, Decision: 31, Move: table.Hit},
		`{"type":"goodbye","id":8}`:                                    {Type: Goodbye, ID: 8},
		`{"type":"reset","id":8}`:                                      {Type: Reset, ID: 8},
		`{"type":"rename","id":9,"name":"Bo"}`:                         {Type: Rename, ID: 9, Name: "Bo"},
		`{"type":"react","id":9,"reaction":"clap"}`:                    {Type: React, ID: 9, Reaction: "clap"},
		`{"type":"set_look","id":9,"colour":"pink","emblem":"rocket"}`: {Type: SetLook, ID: 9, Look: Look{Colour: "pink", Emblem: "rocket"}},
		`{"type":"side_bet","id":9,"round":4,"seat":5,"kind":"trio","amount":20}`: {
			Type: SideBet, ID: 9, Round: 4, Seat: 5, Kind: table.OnTrio, Amount: 20,
		},
	} {
		delete(untested, want.Type)
		written, err := json.Marshal(want)
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range []string{text, string(written)} {
			if got, err := DecodeCommand([]byte(text)); got != want || err != nil {
				t.Errorf("%s: got %+v, %v", text, got, err)
			}
		}
	}
	if len(untested) > 0 {
		t.Errorf("no case for %v", untested)
	}
}

func TestABadCommandNamesItsFaultAndKeepsItsID(t *testing.T) {
	for _, c := range []struct {
		text string
		id   int
		code Code
		says string
	}{
		{``, 0, BadMessage, "one JSON object"},
		{`null`, 0, BadMessage, "one JSON object"},
		{`{"type":"ping"}{}`, 0, BadMessage, "one JSON object"},
		{"{\"type\":\"hello\",\"name\":\"\xff\"}", 0, BadMessage, "one JSON object"},
		{`{"id":1}`, 1, BadMessage, "needs a type"},
		{`{"id":1,"type":null}`, 1, BadMessage, "needs a type"},
		{`{"id":1,"type":"SIT","seat":0}`, 1, UnknownType, `"SIT"`},
		{`{"id":1,"type":"` + strings.Repeat("x", 999) + `"}`, 1, UnknownType, `"` + strings.Repeat("x", 40) + `"`},
		{`{"type":"reset"}`, 0, BadMessage, `"id" is missing`},
		{`{"type":"reset","id":"1"}`, 0, BadMessage, "id must be a whole number"},
		{`{"type":"sit","id":2,"seat":null}`, 2, BadMessage, `"seat" is missing`},
		{`{"type":"sit","id":2,"Seat":1}`, 2, BadMessage, `"seat" is missing`},
		{`{"type":"sit","id":2,"seat":99999999999999999999}`, 2, BadMessage, "seat must be a whole number"},
		{`{"type":"sit","id":2,"seat":1,"amount":10}`, 2, BadMessage, `no field "amount"`},
		{`{"type":"sit_out","id":3}`, 3, BadMessage, `"on" is missing: it must be true or false`},
		{`{"type":"move","id":3,"decision":1}`, 3, BadMessage, `"move" is missing: it must be text`},
		{`{"type":"chat","id":3,"text":1}`, 3, BadMessage, "text must be text"},
		{`{"type":"ping","id":3}`, 3, BadMessage, `A ping message has no field "id"`},
		{`{"type":"sit_out","id":3,"on":1}`, 3, BadMessage, "true or false"},
		{`{"type":"bet","id":4,"round":1,"seat":0,"amount":10,"nonce":[1]}`, 4, BadMessage, "32 hex digits"},
	} {
		command, err := DecodeCommand([]byte(c.text))
		if got := Refusal(command.ID, err); got.ID != c.id || got.Code != c.code || !strings.Contains(got.Message, c.says) {
			t.Errorf("%.80s: got %+v", c.text, got)
		}
	}
}

func TestBadRulesCarryTheirCauseAsAPhrase(t *testing.T) {
	for _, c := range []struct {
		ruleSet, rule, value, english, cause string
	}{
		{`"x"`, "decks", "1", `there are no rules called "\"x\"": choose classic or jackpot`,
			`{"key":"rules.unknown_set","args":{"choices":["classic","jackpot"],"name":"\"x\""}}`},
		{"", "x", "1", `there is no house rule "x": choose from ` + strings.Join(table.HouseKeys(), ", "),
			`{"key":"rules.unknown_rule","args":{"rule":"x","rules":["` + strings.Join(table.HouseKeys(), `","`) + `"]}}`},
		{"", "min_bet", "1000", "min_bet 1000 is above max_bet 500", `{"key":"rules.min_above_max","args":{"max":500,"min":1000}}`},
		{"", "decks", " 9", `decks cannot be " 9": use a whole number from 1 to 8`,
			`{"key":"rules.not_in_range","args":{"max":8,"min":1,"rule":"decks","value":" 9"}}`},
		{"", "max_bet", "15", `max_bet cannot be "15": use a multiple of 10 from 10 to 5000`,
			`{"key":"rules.not_a_multiple","args":{"max":5000,"min":10,"rule":"max_bet","step":10,"value":"15"}}`},
		{"", "jackpot", "Yes", `jackpot cannot be "Yes": use true or false`,
			`{"key":"rules.not_a_choice","args":{"choices":["true","false"],"rule":"jackpot","value":"Yes"}}`},
	} {
		_, err := RulesOf(c.ruleSet, map[string]string{c.rule: c.value})
		if got := AsError(err); got.Message != "Those rules will not do: "+c.english+"." || string(got.Args) != `{"cause":`+c.cause+`}` {
			t.Errorf("%s %s=%s: got %+v", c.ruleSet, c.rule, c.value, got)
		}
	}
}

func TestABadSeedIsASentenceToNest(t *testing.T) {
	got := AsError(Refuse(BadReplay, "outer", "No: {cause}.", new(table.Seed).UnmarshalText([]byte("zz"))))
	if got.Message != "No: a seed is 32 hex digits (0-9, a-f)." || got.Args != `{"cause":{"key":"seed.malformed"}}` {
		t.Errorf("got %+v", got)
	}
}

func TestOnlyRefusalsReachAClient(t *testing.T) {
	if got := AsError(fmt.Errorf("wrapped: %w", table.Classic().CheckBet(15))); got.Code != "bad_bet" || !strings.HasPrefix(got.Message, "A bet") {
		t.Errorf("a rule's refusal became %+v", got)
	}
	if got := AsError(errors.New("open blackjack.db")); got.Code != Internal || strings.Contains(got.Message, "blackjack.db") {
		t.Errorf("a failure became %+v", got)
	}
}
