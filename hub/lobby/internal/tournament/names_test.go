package tournament_test

import (
	"maps"
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table/phrase"
)

func TestOnlyTheDefaultNameHasAPhrase(t *testing.T) {
	for typed, want := range map[string]phrase.Phrase{"": {Key: "tournament.default_name"}, "Tournament": {}} {
		atVenue(t, 0, wire.NewTournament{Name: typed}, func(v *venue) {
			v.stop()
			v.start()
			if got := v.Tournament(); got.Name != "Tournament" || got.NamePhrase != want {
				t.Errorf("%q gave %q and %v", typed, got.Name, got.NamePhrase)
			}
		})
	}
}

func TestAStagesTablesAreNamedByPhrases(t *testing.T) {
	for people, want := range map[int]map[string]phrase.Phrase{
		7: {"Final table": {Key: "table.final"}},
		8: {"Table 1": {Key: "table.heat", Args: `{"number":1}`}, "Table 2": {Key: "table.heat", Args: `{"number":2}`}},
	} {
		atVenue(t, people, wire.NewTournament{}, func(v *venue) {
			v.order(wire.TournamentChange{Status: wire.Running})
			saved, err := v.Config().Store.RecoverTables()
			v.check(err)
			got := map[string]phrase.Phrase{}
			for _, one := range saved {
				if one.Heat != nil {
					got[one.Name] = one.NamePhrase
				}
			}
			if !maps.Equal(got, want) {
				t.Errorf("%d people: got %v, want %v", people, got, want)
			}
		})
	}
}
