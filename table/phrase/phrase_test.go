package phrase_test

import (
	"encoding/json"
	"testing"

	"github.com/blackjack/blackjack/table/phrase"
)

func TestASentenceHasItsEnglishAndItsFacts(t *testing.T) {
	range10 := phrase.New("range", "from {min} to {max}", 10, 500)
	for _, c := range []struct {
		sentence      phrase.Sentence
		english, sent string
	}{
		{phrase.New("plain", "Take a seat."), "Take a seat.", `{"key":"plain"}`},
		{range10, "from 10 to 500", `{"key":"range","args":{"max":500,"min":10}}`},
		{phrase.New("twice", "{a}, {a} and {b}", 1, 2), "1, 1 and 2", `{"key":"twice","args":{"a":1,"b":2}}`},
		{phrase.New("typed", "{name} has {chips}", "{chips} %d", 5), "{chips} %d has 5", `{"key":"typed","args":{"chips":5,"name":"{chips} %d"}}`},
		{phrase.New("quoted", "No {name}.", phrase.Quoted(`a"b`)), `No "a\"b".`, `{"key":"quoted","args":{"name":"a\"b"}}`},
		{phrase.Fill("named", "{abc} and {d}", func(name string) any { return len(name) }), "3 and 1", `{"key":"named","args":{"abc":3,"d":1}}`},
		{phrase.New("nested", "Bet {cause}.", range10), "Bet from 10 to 500.", `{"key":"nested","args":{"cause":{"key":"range","args":{"max":500,"min":10}}}}`},
	} {
		sent, err := json.Marshal(c.sentence)
		if err != nil || c.sentence.English != c.english || string(sent) != c.sent {
			t.Errorf("got %q and %s (%v), want %q and %s", c.sentence.English, sent, err, c.english, c.sent)
		}
		var received phrase.Phrase
		if err := json.Unmarshal(sent, &received); err != nil || received != c.sentence.Phrase {
			t.Errorf("%s arrived as %+v (%v)", sent, received, err)
		}
	}
}
