package lobby

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// plan checks a request and turns it into a table that has no code yet.
func plan(owner string, request wire.NewTable) (t persist.Table, err error) {
	t = persist.Table{
		RuleSet: cmp.Or(request.Rules, table.DefaultRuleSet), Owner: owner, Listed: request.Listed == nil || *request.Listed,
		Round: 1, Secret: hub.NewSecret(), Pot: table.StartingPot,
	}
	house := map[string]string{}
	for key, value := range request.House {
		house[key] = fmt.Sprint(value)
	}
	if t.Rules, err = table.Named(t.RuleSet); err == nil {
		t.Rules, err = t.Rules.With(house)
	}
	if err != nil {
		return t, wire.Errorf(wire.BadRules, "Those rules will not do: %v.", err)
	}
	if strings.TrimSpace(request.Name) != "" {
		t.Name, err = names.Clean(request.Name)
	}
	return t, err
}
