package lobby

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table/phrase"
)

type discard struct{}

func (discard) State(_, _ []byte) {}
func (discard) Message([]byte)    {}

func watch(t *testing.T, l *Lobby, code string) *hub.Viewer {
	t.Helper()
	h, err := l.Find(code)
	if err != nil {
		t.Fatal(err)
	}
	viewer, _ := h.Join(nil, discard{})
	synctest.Wait()
	return viewer
}

func exists(l *Lobby, code string) bool {
	_, err := l.Find(code)
	return err == nil
}

func TestAPlayerHasFiveTablesUntilOneIsAbandoned(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, _ := open(t, t.TempDir())
		var codes []string
		for range 5 {
			codes = append(codes, create(t, l, wire.NewTable{}).Code)
			time.Sleep(time.Second)
		}
		_, err := l.Create("ada", wire.NewTable{})
		if got, want := wire.AsError(err), (wire.Error{
			Code: wire.TooManyTables, Phrase: phrase.Phrase{Key: "table.player_limit", Args: `{"minutes":10,"tables":5}`},
			Message: "You have 5 tables open. Use one of them, or wait until one has been empty for 10 minutes.",
		}); got != want {
			t.Fatalf("a sixth table: %+v", got)
		}
		watch(t, l, codes[0])
		time.Sleep(abandonedAfter)
		create(t, l, wire.NewTable{})
		if !exists(l, codes[0]) || exists(l, codes[1]) || !exists(l, codes[2]) {
			t.Errorf("want only the second of %q gone from %+v", codes, l.Listed())
		}
	})
}

func TestAtTheCapTheLongestEmptyTableGivesWay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, _ := open(t, t.TempDir())
		makeOne := func(i int) (string, error) {
			h, err := l.Create(fmt.Sprint("player ", i), wire.NewTable{})
			if err != nil {
				return "", err
			}
			return h.Summary().Code, nil
		}
		var codes []string
		var viewers []*hub.Viewer
		for i := range testTables - len(defaultTables) {
			code, _ := makeOne(i)
			codes, viewers = append(codes, code), append(viewers, watch(t, l, code))
		}
		if _, err := makeOne(98); wire.AsError(err).Code != wire.ServerFull {
			t.Fatalf("with every table in use: %v", err)
		}
		for _, i := range []int{4, 1} {
			viewers[i].Leave()
			time.Sleep(time.Second)
		}
		if _, err := makeOne(99); err != nil || exists(l, codes[4]) || !exists(l, codes[1]) || len(l.Listed()) != testTables {
			t.Errorf("got %v and %+v", err, l.Listed())
		}
	})
}

func TestUnusedTablesRetireEvenAcrossRestarts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		l, stop := open(t, dir)
		unused, watched := create(t, l, wire.NewTable{}).Code, create(t, l, wire.NewTable{}).Code
		if _, err := l.Create(HostOwner, wire.NewTable{}); err != nil {
			t.Fatal(err)
		}
		time.Sleep(retireAfter - time.Hour)
		stop()
		l, stop = open(t, dir)
		watch(t, l, watched)
		time.Sleep(time.Hour / 2)
		if !exists(l, unused) {
			t.Fatal("it retired early")
		}
		time.Sleep(time.Hour)
		stop()
		if l, _ = open(t, dir); exists(l, unused) || len(l.Listed()) != len(defaultTables)+2 {
			t.Errorf("want only %s gone from %+v", unused, l.Listed())
		}
	})
}
