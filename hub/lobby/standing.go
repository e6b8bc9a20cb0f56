package lobby

import (
	"fmt"
	"maps"
	"slices"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
)

// speedTable is the party's game.
var speedTable = wire.NewTable{Rules: "classic", House: map[string]any{"play": table.AtOnce, "side_bets": true, "jackpot": true}}

// defaultTables stand in a new store whose settings name none.
var defaultTables = []struct {
	name phrase.Sentence
	wire.NewTable
}{
	{phrase.New("table.classic", "Classic"), wire.NewTable{Rules: "classic"}},
	{phrase.New("table.jackpot", "Jackpot"), wire.NewTable{Rules: "jackpot"}},
	{phrase.New("table.speed", "Speed"), speedTable},
}

// standingKey tells a standing table by its name and rules in the settings. It is empty for any other table.
//
// Stores keep these keys for closed tables, so a key has the settings' own words, and of the
// rules only those that differ from the rule set: a rule that is added later changes no key.
func standingKey(t persist.Table) string {
	if t.Owner != standingOwner {
		return ""
	}
	house := wire.HouseOf(t.RuleSet, t.Rules)
	maps.DeleteFunc(house, func(_, value string) bool { return value == "" }) // A rule that the stored table lacks.
	return fmt.Sprintf("%q %s %v", t.Standing, t.RuleSet, house)              // A map prints in the order of its keys.
}

func hasKey(key string) func(persist.Table) bool {
	return func(t persist.Table) bool { return standingKey(t) == key }
}

// missingStanding returns the standing tables to make at this start, and brings the saved ones into line.
// With none in the settings, an empty store lacks the default ones and any other stays as the host left it.
func (l *Lobby) missingStanding(saved []persist.Table) (missing []persist.Table, err error) {
	wanted, err := planStanding(l.options.Standing)
	if err != nil {
		return nil, err
	}
	switch {
	case len(l.options.Standing) > 0:
		missing = l.followSettings(saved, wanted)
	case len(saved) == 0:
		missing = slices.Clone(wanted)
	}
	return l.leaveClosed(missing, wanted)
}

// planStanding plans the tables of the settings, or the default ones for none.
func planStanding(requests []wire.NewTable) (tables []persist.Table, err error) {
	if len(requests) == 0 {
		return planDefaults()
	}
	for _, request := range requests {
		t, err := plan(standingOwner, request)
		if err != nil {
			return nil, err
		}
		tables = append(tables, t)
	}
	return tables, nil
}

func planDefaults() (tables []persist.Table, err error) {
	for _, request := range defaultTables {
		request.Name = request.name.English
		t, err := plan(standingOwner, request.NewTable)
		if err != nil {
			return nil, err
		}
		t.NamePhrase = request.name.Phrase
		tables = append(tables, t)
	}
	return tables, nil
}

// followSettings unlists the saved standing tables that are not wanted, and returns the wanted ones that are missing.
func (l *Lobby) followSettings(saved, wanted []persist.Table) (missing []persist.Table) {
	missing = slices.Clone(wanted)
	for i := range saved {
		t := &saved[i]
		if t.Owner != standingOwner {
			continue
		}
		at := slices.IndexFunc(missing, hasKey(standingKey(*t)))
		if at < 0 {
			t.Owner, t.Listed = formerOwner, false
			l.config.Store.SaveTableSoon(*t)
			continue
		}
		missing = slices.Delete(missing, at, at+1)
		// A default table that the settings name has the host's word for a name, which is not translated.
		if t.Standing != "" && t.NamePhrase.Key != "" {
			t.NamePhrase = phrase.Phrase{}
			l.config.Store.SaveTableSoon(*t)
		}
	}
	return missing
}

// leaveClosed takes the tables that the host closed out of the missing ones. It forgets
// those that are not wanted, so that putting one back in the settings opens it.
func (l *Lobby) leaveClosed(missing, wanted []persist.Table) ([]persist.Table, error) {
	closed := l.config.Store.Party().ClosedTables
	kept := slices.DeleteFunc(slices.Clone(closed), func(key string) bool { return !slices.ContainsFunc(wanted, hasKey(key)) })
	missing = slices.DeleteFunc(missing, func(t persist.Table) bool {
		stays := slices.Contains(kept, standingKey(t))
		if stays {
			l.config.Log.Info("a standing table stays closed, as the host left it", "name", t.Name)
		}
		return stays
	})
	if len(kept) == len(closed) {
		return missing, nil
	}
	return missing, l.config.Store.ChangeParty(func(party *persist.Party) { party.ClosedTables = kept })
}
