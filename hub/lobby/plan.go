package lobby

import (
	"cmp"
	"strings"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
)

// plan checks a request and turns it into a table that has no code yet.
func plan(owner string, request wire.NewTable) (t persist.Table, err error) {
	t = persist.Table{
		RuleSet: cmp.Or(request.Rules, table.DefaultRuleSet), Owner: owner, Listed: request.Listed == nil || *request.Listed,
		Round: 1, Secret: hub.NewSecret(), Pot: table.StartingPot, Used: time.Now().UTC(),
	}
	if t.Rules, err = wire.RulesOf(t.RuleSet, request.House); err != nil {
		return t, err
	}
	if strings.TrimSpace(request.Name) != "" {
		t.Name, err = CleanName(request.Name)
	} else if request.Solo {
		name := phrase.New("table.own", "Your own table")
		t.Name, t.NamePhrase = name.English, name.Phrase
	}
	if owner == standingOwner {
		t.Standing = t.Name
	}
	return t, err
}

// ShownName is what a player goes by, who may have chosen no name.
func ShownName(chosen, playerID string) string { return names.Shown(chosen, playerID) }

// CleanName is a table's name as it will be shown, or why it will not do.
func CleanName(typed string) (string, error) { return names.Clean(typed) }
