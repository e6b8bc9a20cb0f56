package lobby

import (
	"testing"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
	"github.com/blackjack/blackjack/table/tourney"
)

func pairsOfFives(table.Seed, int) table.Shoe {
	return &tabletest.Stacked{Cards: tabletest.Cards("5H 9C 5D TD 2S 2S")}
}

// forged is two tables at which Ada has all her chips at stake, and a tournament's.
type forged struct {
	a, b, heat persist.Table
	tournament persist.Tournament
	moves      []table.Play // in a's journal
}

func inPlay(code string) persist.Table {
	return persist.Table{
		Code: code, Owner: HostOwner, Rules: table.Classic(), Round: 1, Seats: []persist.Seat{{Player: "ada"}},
		Dealt: &table.Record{Rules: table.Classic(), Bets: []table.Bet{{Player: "ada", Amount: 500}}},
	}
}

func (f forged) save(t *testing.T, dir string) {
	store, err := persist.Open(dir, persist.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	if err := store.SaveTournament(&f.tournament, []persist.Table{f.a, f.b, f.heat}, nil); err != nil {
		t.Fatal(err)
	}
	store.SaveMovesSoon(f.a.Code, persist.Moves{Plays: f.moves})
}

func TestCheckFailsEveryStoreThatAServerRefuses(t *testing.T) {
	double := []table.Play{{Move: table.Double, Funds: 500}}
	for name, forge := range map[string]func(*forged){
		"sound":                      func(*forged) {},
		"overdrawn across tables":    func(f *forged) { f.a.Dealt.Plays = double },
		"overdrawn in the journal":   func(f *forged) { f.moves = double },
		"a bad move in the journal":  func(f *forged) { f.moves = []table.Play{{Move: table.Surrender}} },
		"a bad last round":           func(f *forged) { f.a.Settled = &table.Record{Rules: table.Classic()} },
		"a seat that does not exist": func(f *forged) { f.a.Seats = append(f.a.Seats, persist.Seat{Seat: table.Seats, Player: "bob"}) },
		"a seat taken twice":         func(f *forged) { f.a.Seats = append(f.a.Seats, persist.Seat{Player: "bob"}) },
		"a bet on another's seat":    func(f *forged) { f.a.Seats[0].Player = "bob" },
		"a bet on an empty seat":     func(f *forged) { f.a.Seats = nil },
		"a stack on an empty seat":   func(f *forged) { f.heat.Heat.Stacks[0].Seat = 1 },
		"an overdrawn stack":         func(f *forged) { f.heat.Heat.Stacks[0].Chips = 490 },
		"a lost tournament table":    func(f *forged) { f.tournament.Tables = []string{"GONE"} },
		"a heat that is none":        func(f *forged) { f.tournament.Tables = []string{"A"} },
		"four seats": func(f *forged) {
			f.a.Seats = []persist.Seat{{Seat: 0, Player: "ada"}, {Seat: 1, Player: "ada"}, {Seat: 2, Player: "ada"}, {Seat: 3, Player: "ada"}}
		},
	} {
		f := forged{a: inPlay("A"), b: inPlay("B"), heat: inPlay("HEAT"), tournament: persist.Tournament{Stage: 1, Tables: []string{"HEAT"}}}
		f.heat.Heat = &tourney.Heat{Hands: 1, Stacks: []tourney.Stack{{Entrant: tourney.Entrant{Player: "ada"}, Chips: 500}}}
		forge(&f)
		dir := t.TempDir()
		f.save(t, dir)
		_, checked := persist.Check(persist.File(dir), pairsOfFives)
		if served := serve(dir); (checked == nil) != (name == "sound") || (served == nil) != (name == "sound") {
			t.Errorf("%s: the check gave %v, and the server %v", name, checked, served)
		}
	}
}

func serve(dir string) error {
	store, err := persist.Open(dir, persist.Options{})
	if err != nil {
		return err
	}
	defer store.Close()
	l, err := Open(hub.Config{Store: store, Shuffle: pairsOfFives}, Options{})
	if err == nil {
		l.Close()
	}
	return err
}
