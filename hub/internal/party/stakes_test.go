package party

import (
	"errors"
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table/phrase"
)

// namedTables can only be found and summarised.
type namedTables struct {
	Tables
	byCode map[string]wire.Table
}

type namedTable struct {
	Table
	summary wire.Table
}

func (n namedTable) Summary() wire.Table { return n.summary }

func (n namedTables) Find(code string) (Table, error) {
	summary, found := n.byCode[code]
	return namedTable{summary: summary}, unless(found, errors.New("no such table"))
}

func TestARefusalNamesEveryTableWithChipsAtStake(t *testing.T) {
	store, err := persist.Open(t.TempDir(), persist.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	player, err := store.Identify(persist.NewDevice())
	if err != nil {
		t.Fatal(err)
	}
	defer player.Release()
	tables := namedTables{byCode: map[string]wire.Table{
		"A": {Name: "Den"}, "B": {Name: "Table B", NamePhrase: phrase.Phrase{Key: "made.up"}}, "C": {Name: "Attic"},
	}}
	const more = `{"key":"record.table_and_more","args":{"more":`
	for _, step := range []struct {
		holdAt, where string
		args          phrase.Args
	}{
		{"closed", "a table", ""},
		{"A", "Den", `{"tables":"Den"}`},
		{"B", "Den and Table B", `{"tables":` + more + `{"key":"made.up"},"table":"Den"}}}`},
		{"C", "Den and Table B and Attic", `{"tables":` + more + more + `"Attic","table":{"key":"made.up"}}},"table":"Den"}}}`},
	} {
		player.Hold(step.holdAt, 10)
		got := wire.AsError(sayWhereStaked(persist.ErrChipsAtStake, player, tables))
		if want := "You have chips at stake at " + step.where + ". Finish that round or clear the bet first."; got.Message != want || got.Args != step.args {
			t.Errorf("got %q with %s, want %q with %s", got.Message, got.Args, want, step.args)
		}
	}
}
