package lobby

import (
	"maps"
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table/phrase"
)

// checkSavedNames compares each table's name and its phrase, in a store that no lobby has open.
func checkSavedNames(t *testing.T, dir string, want map[string]phrase.Phrase) {
	t.Helper()
	store, err := persist.Open(dir, persist.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	saved, err := store.RecoverTables()
	got := map[string]phrase.Phrase{}
	for _, one := range saved {
		got[one.Name] = one.NamePhrase
	}
	if err != nil || !maps.Equal(got, want) {
		t.Errorf("got %v, %v; want %v", got, err, want)
	}
}

func TestOnlyAMadeUpNameHasAPhrase(t *testing.T) {
	dir := t.TempDir()
	l, stop := open(t, dir)
	code := create(t, l, wire.NewTable{Name: " "}).Code
	create(t, l, wire.NewTable{Name: "Final table", Solo: true})
	create(t, l, wire.NewTable{Solo: true})
	stop()
	checkSavedNames(t, dir, map[string]phrase.Phrase{
		"Classic":        {Key: "table.classic"},
		"Jackpot":        {Key: "table.jackpot"},
		"Speed":          {Key: "table.speed"},
		"Table " + code:  {Key: "table.by_code", Args: phrase.Args(`{"code":"` + code + `"}`)},
		"Final table":    {},
		"Your own table": {Key: "table.own"},
	})
}

func TestANameInTheSettingsHasNoPhrase(t *testing.T) {
	classic := wire.NewTable{Name: "Classic", Rules: "classic"}
	fresh := t.TempDir()
	_, stop := open(t, fresh, classic)
	stop()
	checkSavedNames(t, fresh, map[string]phrase.Phrase{"Classic": {}})

	withDefaults := t.TempDir()
	_, stop = open(t, withDefaults)
	stop()
	_, stop = open(t, withDefaults, classic)
	stop()
	checkSavedNames(t, withDefaults, map[string]phrase.Phrase{"Classic": {}, "Jackpot": {Key: "table.jackpot"}, "Speed": {Key: "table.speed"}})
}
