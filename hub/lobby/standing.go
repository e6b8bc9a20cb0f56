package lobby

import (
	"slices"
	"strings"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// formerOwner has the standing tables that are no longer wanted. They retire like a player's, so no round is cut short.
const formerOwner = "former"

// reconcile stands down the saved standing tables that are not wanted, and returns the wanted ones that are missing.
// With none wanted, a new store gets one of each rule set and an old one stays as the host left it.
func reconcile(saved []persist.Table, wanted []wire.NewTable) (missing []wire.NewTable) {
	if len(wanted) == 0 {
		for _, ruleSet := range table.RuleSets() {
			if len(saved) == 0 {
				missing = append(missing, wire.NewTable{Name: strings.ToUpper(ruleSet[:1]) + ruleSet[1:], Rules: ruleSet})
			}
		}
		return missing
	}
	missing = slices.Clone(wanted)
	for i, t := range saved {
		if t.Owner != "" {
			continue
		}
		at := slices.IndexFunc(missing, func(request wire.NewTable) bool {
			planned, err := plan("", request)
			return err == nil && planned.Standing == t.Standing && planned.RuleSet == t.RuleSet && planned.Rules == t.Rules
		})
		if at < 0 {
			saved[i].Owner, saved[i].Listed = formerOwner, false
		} else {
			missing = slices.Delete(missing, at, at+1)
		}
	}
	return missing
}
