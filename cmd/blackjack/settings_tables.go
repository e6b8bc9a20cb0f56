package main

import (
	"slices"
	"strings"

	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// readTable adds a standing table: its name, its rule set and any house rules.
func (s *settings) readTable(from section) (err error) {
	wanted := wire.NewTable{Rules: table.DefaultRuleSet, House: map[string]any{}}
	for _, e := range from.entries {
		switch value := strings.TrimSpace(e.value); e.key {
		case "name":
			wanted.Name, err = lobby.CleanName(value)
		case "rules":
			wanted.Rules = strings.ToLower(value)
			_, err = table.Named(wanted.Rules)
		default:
			// The widest limits and the largest shoe, so that each rule is judged alone.
			alone := table.Rules{MaxBet: 1 << 30, Decks: 8}
			if _, err = alone.With(map[string]string{e.key: value}); err != nil && !slices.Contains(table.HouseKeys(), e.key) {
				return atLine(e.line, "a table has no key %q: choose from name, rules, %s. The server's own settings go above the first [[table]]",
					e.key, strings.Join(table.HouseKeys(), ", "))
			}
			wanted.House[e.key] = strings.ToLower(value)
		}
		if err != nil {
			return atLine(e.line, "%v", err)
		}
	}
	switch _, err := wire.RulesOf(wanted.Rules, wanted.House); {
	case err != nil:
		return atLine(from.line, "%v", err)
	case wanted.Name == "":
		return atLine(from.line, `this table needs a name, such as name = "High rollers"`)
	case slices.ContainsFunc(s.tables, func(other wire.NewTable) bool { return strings.EqualFold(other.Name, wanted.Name) }):
		return atLine(from.line, "another table is already called %q", wanted.Name)
	}
	s.tables = append(s.tables, wanted)
	return nil
}
