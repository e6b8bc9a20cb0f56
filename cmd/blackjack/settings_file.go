package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

func (s *settings) readFile(path string) error {
	sections, err := readTOML(path)
	if err == nil {
		err = s.readTop(sections[0])
	}
	for i := 1; i < len(sections) && err == nil; i++ {
		err = s.readTable(sections[i])
	}
	if failed, ok := errors.AsType[*os.PathError](err); ok {
		return fmt.Errorf("cannot read the settings in %s: %w", path, failed.Err)
	}
	if err != nil {
		return fmt.Errorf("%s, %w", path, err)
	}
	if s.data != "" && !filepath.IsAbs(s.data) {
		s.data = filepath.Join(filepath.Dir(path), s.data)
	}
	return nil
}

func (s *settings) readTop(top section) (err error) {
	var names []string
	for _, one := range allSettings {
		names = append(names, keyOf(one.name))
	}
	for _, e := range top.entries {
		i := slices.Index(names, e.key)
		if i < 0 {
			return atLine(e.line, "there is no setting %q: choose from %s, or start a [[table]]", e.key, strings.Join(names, ", "))
		}
		if s.given[allSettings[i].name], err = allSettings[i].read(s, e.value); err != nil {
			return atLine(e.line, "%s cannot be %q: %v", e.key, e.value, err)
		}
	}
	return nil
}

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
