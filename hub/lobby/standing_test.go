package lobby

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"io"
	"os"
	"slices"
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// oldStore was written in format 1 from oldSettings, and the host then closed the Café. Never write it anew.
//
//go:embed testdata/standing.db.gz
var oldStore []byte

var oldSettings = []wire.NewTable{
	{Name: "Classic", Rules: "classic"},
	{Name: "Jackpot", Rules: "jackpot"},
	{Name: "High rollers", Rules: "classic", House: map[string]any{
		"decks": 2, "hit_soft_17": true, "blackjack_pays": "6:5", "double_after_split": false, "max_hands": 4,
		"surrender": true, "peek": "none", "min_bet": 100, "max_bet": 5000, "jackpot": true,
	}},
	{Name: "Café", Rules: "jackpot", House: map[string]any{"decks": 1, "blackjack_pays": "6:5"}},
}

// cafeKey is how stores note that the Café is closed.
const cafeKey = `"Café" jackpot map[blackjack_pays:6:5 decks:1]`

func unpackOldStore(t *testing.T) (dir string) {
	t.Helper()
	packed, err := gzip.NewReader(bytes.NewReader(oldStore))
	if err != nil {
		t.Fatal(err)
	}
	file, err := io.ReadAll(packed)
	if err != nil {
		t.Fatal(err)
	}
	dir = t.TempDir()
	if err := os.WriteFile(persist.File(dir), file, 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

func noteClosed(t *testing.T, dir, key string) {
	t.Helper()
	store, err := persist.Open(dir, persist.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	if err := store.ChangeParty(func(party *persist.Party) { party.ClosedTables = []string{key} }); err != nil {
		t.Fatal(err)
	}
}

func TestAnOldStoreKeepsItsStandingTables(t *testing.T) {
	for name, settings := range map[string][]wire.NewTable{"with settings": oldSettings, "without": nil} {
		t.Run(name, func(t *testing.T) {
			dir := unpackOldStore(t)
			noteClosed(t, dir, cafeKey)
			for start := range 2 {
				l, stop := open(t, dir, settings...)
				var got []string
				for _, listed := range l.Listed() {
					got = append(got, listed.Code+" "+listed.Name)
				}
				if want := []string{"3HC4 Classic", "9PCH High rollers", "3PFR Jackpot"}; !slices.Equal(got, want) || l.Count() != len(want) {
					t.Errorf("start %d lists %q of %d tables, want %q alone", start, got, l.Count(), want)
				}
				stop()
			}
		})
	}
}

func TestARuleThatAStoredTableLacksIsNoChange(t *testing.T) {
	stored, err := plan(standingOwner, oldSettings[3])
	if err != nil {
		t.Fatal(err)
	}
	stored.Rules.Peek = "" // As if it had been added since.
	if got := standingKey(stored); got != cafeKey {
		t.Errorf("got %q, want %q", got, cafeKey)
	}
}

func TestStandingTablesFollowTheSettings(t *testing.T) {
	dir := t.TempDir()
	l, stop := open(t, dir)
	classic, jackpot := l.Listed()[0], l.Listed()[1]
	h, _ := l.Find(classic.Code)
	if err := h.Change(wire.TableChange{Name: new("Renamed")}); err != nil {
		t.Fatal(err)
	}
	stop()
	wanted := []wire.NewTable{{Name: "Classic", Rules: "classic"}, {Name: "Jackpot", House: map[string]any{"decks": 2}}}
	for range 2 {
		l, stop = open(t, dir, wanted...)
		listed := l.Listed()
		if len(listed) != 2 || listed[0].RuleValues.Decks != 2 || listed[1].Code != classic.Code || !exists(l, jackpot.Code) || l.Count() != 4 {
			t.Errorf("got %+v of %d tables", listed, l.Count())
		}
		stop()
	}
}
