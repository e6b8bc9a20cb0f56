package persist

import (
	"errors"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

// atNight is a closed store in which Ada has played one round of a night, and has a second in play.
func atNight(t *testing.T) (path string) {
	dir := t.TempDir()
	store := must(Open(dir, Options{}))
	record := table.Record{Rules: table.Classic(), Bets: []table.Bet{{Player: "ada", Amount: 100}}}
	dealt := record
	for round := must(record.Replay(table.Shuffle)); !round.Over(); record.Plays = round.Plays() {
		check(t, round.Apply(round.Default(0)))
	}
	next := Table{Code: "N", Rules: record.Rules, Round: 2, Casino: &NightTable{Night: 1}, Seats: []Seat{{Player: "ada"}}, Dealt: &dealt}
	must(store.SaveNight(CasinoNight{Tables: []string{"N"}}))
	ada := must(store.Player("ada"))
	check(t, ada.IssueStack(1, 300))
	stakes := must(record.Replay(table.Shuffle)).Result().Stakes(record.Bets)
	check(t, store.Post(Round{Table: "N", Number: 1, Record: record, Night: 1}, []Posting{{Player: ada, Stakes: stakes}}, next).Wait())
	check(t, store.Close())
	return File(dir)
}

func TestTheAuditCoversANightsStacks(t *testing.T) {
	changeStack := func(change func(*Stack)) func(*bolt.Tx) error {
		return func(tx *bolt.Tx) error {
			stack, _, err := get[Stack](tx, stacksBucket, []byte("ada"))
			change(&stack)
			return errors.Join(err, put(tx, stacksBucket, []byte("ada"), stack))
		}
	}
	must(Check(atNight(t), table.Shuffle))
	for want, forge := range map[string]func(*bolt.Tx) error{
		"bought and a score":  changeStack(func(s *Stack) { s.Chips += 10 }),
		"the rounds make":     changeStack(func(s *Stack) { s.Chips, s.Score = s.Chips+10, s.Score+10 }),
		"100 chips at stake":  changeStack(func(s *Stack) { s.give(90 - s.Chips) }),
		"table N is missing":  func(tx *bolt.Tx) error { return new(Store).swapTables(tx, []string{"N"}, nil) },
		"belongs to no night": func(tx *bolt.Tx) error { return new(Store).putNight(tx, &CasinoNight{ID: 1, Over: true}) },
		"a stack and no night": func(tx *bolt.Tx) error {
			return errors.Join(new(Store).putNight(tx, &CasinoNight{ID: 1, Over: true}), new(Store).swapTables(tx, []string{"N"}, nil))
		},
	} {
		path := atNight(t)
		check(t, updateFile(path, forge))
		if _, err := Check(path, table.Shuffle); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestErasingTakesANameOutOfPastNightsInItsOwnTransaction(t *testing.T) {
	store := open(t, t.TempDir(), Options{})
	ada := NightGuest{Player: "ada", Name: "Ada", Look: Look{"red", "star"}, Stack: Stack{Score: 50}}
	ben := NightGuest{Player: "ben", Name: "Ben"}
	must(store.SaveNight(CasinoNight{Over: true, Guests: []NightGuest{ada, ben}}))
	check(t, must(store.Player("ada")).Erase())
	if got := must(store.Nights())[0].Guests; got[0] != (NightGuest{Player: "ada", Stack: ada.Stack}) || got[1] != ben {
		t.Errorf("the guests are %+v", got)
	}
}
