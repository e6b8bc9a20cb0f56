package main

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/blackjack/blackjack/table"
)

func rulesFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "rules", Value: table.DefaultRuleSet, Usage: "the rule set: `NAME` is " + strings.Join(table.RuleSets(), " or ")},
		&cli.StringSliceFlag{Name: "rule", Usage: "a house rule as `KEY=VALUE`, such as decks=2"},
	}
}

func rulesFrom(command *cli.Command) (table.Rules, error) {
	rules, err := table.Named(strings.ToLower(strings.TrimSpace(command.String("rules"))))
	if err != nil {
		return rules, err
	}
	house := map[string]string{}
	for _, rule := range command.StringSlice("rule") {
		key, value, ok := strings.Cut(rule, "=")
		if !ok {
			return rules, fmt.Errorf("--rule %q needs the form key=value", rule)
		}
		house[strings.TrimSpace(key)] = value
	}
	return rules.With(house)
}
