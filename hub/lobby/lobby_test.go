package lobby

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"go.uber.org/goleak"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const testTables = 12

func open(t *testing.T, dir string, standing ...wire.NewTable) (l *Lobby, stop func()) {
	t.Helper()
	store, err := persist.Open(dir, persist.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if l, err = Open(hub.Config{Store: store}, Options{MaxTables: testTables, Standing: standing}); err != nil {
		t.Fatal(err)
	}
	stop = sync.OnceFunc(func() {
		l.Close()
		if err := store.Close(); err != nil {
			t.Error(err)
		}
	})
	t.Cleanup(stop)
	return l, stop
}

func create(t *testing.T, l *Lobby, request wire.NewTable) wire.Table {
	t.Helper()
	h, err := l.Create("ada", request)
	if err != nil {
		t.Fatal(err)
	}
	return h.Summary()
}

func TestStandingTablesAreMadeOnceAndListedFirst(t *testing.T) {
	dir := t.TempDir()
	l, stop := open(t, dir)
	create(t, l, wire.NewTable{Name: "Den", Rules: "classic"})
	create(t, l, wire.NewTable{Name: "Attic", House: map[string]any{"decks": 2}})
	before := l.Listed()
	var got []string
	for _, listed := range before {
		got = append(got, listed.Name+" "+listed.Rules)
	}
	if want := []string{"Classic classic", "Jackpot jackpot", "Speed classic", "Attic jackpot", "Den classic"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	stop()
	l, _ = open(t, dir)
	if after := l.Listed(); !reflect.DeepEqual(before, after) {
		t.Errorf("a restart changed\n%+v to\n%+v", before, after)
	}
}

func TestAnUnlistedTableIsFoundOnlyByItsCodeInAnyCase(t *testing.T) {
	dir := t.TempDir()
	l, stop := open(t, dir)
	made := create(t, l, wire.NewTable{Listed: new(false)})
	stop()
	l, _ = open(t, dir)
	if listed := l.Listed(); len(listed) != len(defaultTables) || len(listed[0].Code) != 4 || len(made.Code) != 6 {
		t.Errorf("made %+v, and listed %+v", made, listed)
	}
	for _, typed := range []string{made.Code, strings.ToLower(made.Code), " " + made.Code + " "} {
		if h, err := l.Find(typed); err != nil || !reflect.DeepEqual(h.Summary(), made) {
			t.Errorf("Find(%q): %v", typed, err)
		}
	}
	for _, typed := range []string{"", "AAAA", made.Code[:5]} {
		if _, err := l.Find(typed); wire.AsError(err).Code != wire.UnknownTable {
			t.Errorf("Find(%q): %v", typed, err)
		}
	}
}

func TestAClosedLobbySavesNoTable(t *testing.T) {
	dir := t.TempDir()
	l, stop := open(t, dir)
	l.Close()
	if _, err := l.Create("ada", wire.NewTable{}); wire.AsError(err).Code != wire.Unavailable {
		t.Errorf("got %v", err)
	}
	stop()
	if l, _ = open(t, dir); len(l.Listed()) != len(defaultTables) {
		t.Errorf("after a restart there is %+v", l.Listed())
	}
}

func TestCodesAreDistinctAndPlainUntilTheLobbyIsFull(t *testing.T) {
	l := &Lobby{options: Options{MaxTables: DefaultMaxTables}, tables: map[string]entry{}}
	seen := map[string]bool{}
	for range DefaultMaxTables {
		code, err := l.tryReserve(HostOwner, true)
		if err != nil || seen[code] || strings.ContainsAny(code, "0OQD1IL2Z5S6G8BUVAE") {
			t.Fatalf("got %q, %v", code, err)
		}
		if _, err := l.Find(code); err == nil {
			t.Fatalf("%s is found before it is saved", code)
		}
		seen[code] = true
	}
	if _, err := l.tryReserve(HostOwner, true); wire.AsError(err).Code != wire.ServerFull {
		t.Errorf("a full lobby gave %v", err)
	}
}
