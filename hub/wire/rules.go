package wire

import (
	"cmp"
	"fmt"

	"github.com/blackjack/blackjack/table"
)

// HouseOf lists how rules differ from the rule set of that name.
func HouseOf(ruleSet string, rules table.Rules) map[string]string {
	base, _ := table.Named(ruleSet) // Against an unknown one, every key differs.
	return rules.House(base)
}

// RulesOf is the rule set of that name, or the default one for none, changed by house rules.
func RulesOf[V any](ruleSet string, house map[string]V) (table.Rules, error) {
	texts := map[string]string{}
	for key, value := range house {
		texts[key] = fmt.Sprint(value)
	}
	rules, err := table.Named(cmp.Or(ruleSet, table.DefaultRuleSet))
	if err == nil {
		rules, err = rules.With(texts)
	}
	if err != nil {
		return rules, Refuse(BadRules, "rules.refused", "Those rules will not do: {cause}.", err)
	}
	return rules, nil
}
