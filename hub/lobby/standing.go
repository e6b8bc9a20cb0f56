package lobby

import (
	"fmt"
	"slices"
	"strings"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// standingKey tells a standing table by its name and rules in the settings. It is empty for any other table.
func standingKey(t persist.Table) string {
	if t.Owner != standingOwner {
		return ""
	}
	return fmt.Sprintf("%q %s %v", t.Standing, t.RuleSet, wire.HouseOf(t.RuleSet, t.Rules))
}

func requestKey(request wire.NewTable) string {
	planned, _ := plan(standingOwner, request) // Making the table reports a bad request.
	return standingKey(planned)
}

func defaultTables() (tables []wire.NewTable) {
	for _, ruleSet := range table.RuleSets() {
		tables = append(tables, wire.NewTable{Name: strings.ToUpper(ruleSet[:1]) + ruleSet[1:], Rules: ruleSet})
	}
	return tables
}

// reconcile stands down the saved standing tables that are not wanted, and returns the wanted ones that are missing.
// With none wanted, an empty store lacks the default ones and any other stays as the host left it.
func reconcile(saved []persist.Table, wanted []wire.NewTable) (missing []wire.NewTable) {
	if len(wanted) == 0 {
		if len(saved) == 0 {
			return defaultTables()
		}
		return nil
	}
	missing = slices.Clone(wanted)
	for i, t := range saved {
		if t.Owner != standingOwner {
			continue
		}
		if at := slices.IndexFunc(missing, func(request wire.NewTable) bool { return requestKey(request) == standingKey(t) }); at < 0 {
			saved[i].Owner, saved[i].Listed = formerOwner, false
		} else {
			missing = slices.Delete(missing, at, at+1)
		}
	}
	return missing
}

// keepClosed notes a standing table that is about to close, so that no start opens it again.
// It writes for any other too, so that a failing disk refuses before the table is touched.
func (l *Lobby) keepClosed(e entry) error {
	return l.config.Store.ChangeParty(func(party *persist.Party) {
		if e.standing != "" {
			party.ClosedTables = append(slices.Clip(party.ClosedTables), e.standing)
		}
	})
}

// leaveClosed takes the tables that the host closed out of the missing ones. It forgets
// those that the settings have dropped, so that putting one back opens it.
func (l *Lobby) leaveClosed(missing []wire.NewTable) ([]wire.NewTable, error) {
	closed, wanted := l.config.Store.Party().ClosedTables, l.options.Standing
	if len(wanted) == 0 {
		wanted = defaultTables()
	}
	kept := slices.DeleteFunc(slices.Clone(closed), func(key string) bool {
		return !slices.ContainsFunc(wanted, func(request wire.NewTable) bool { return requestKey(request) == key })
	})
	missing = slices.DeleteFunc(missing, func(request wire.NewTable) bool {
		stays := slices.Contains(kept, requestKey(request))
		if stays {
			l.config.Log.Info("a standing table stays closed, as the host left it", "name", request.Name)
		}
		return stays
	})
	if len(kept) == len(closed) {
		return missing, nil
	}
	return missing, l.config.Store.ChangeParty(func(party *persist.Party) { party.ClosedTables = kept })
}
