package httpapi

import (
	"crypto/rand"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/solved"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/sandbox"
	"github.com/blackjack/blackjack/table/strategy"
)

var errBusy = wire.Refuse(wire.Unavailable, "strategy.busy", "The server is busy working out other rules. Try again.")

func solve[V any](c echo.Context, ruleSet string, house map[string]V) (table.Rules, *strategy.Solution, error) {
	rules, err := wire.RulesOf(ruleSet, house)
	if err != nil {
		return rules, nil, err
	}
	solution, err := solved.IfRoom(c.Request().Context(), rules)
	if err != nil {
		return rules, nil, errBusy
	}
	return rules, solution, nil
}

// solveQuery reads rules as the command line takes them: rules=classic&rule=decks=2.
func solveQuery(c echo.Context) (table.Rules, *strategy.Solution, error) {
	house := map[string]string{}
	for _, rule := range c.QueryParams()["rule"] {
		key, value, _ := strings.Cut(rule, "=")
		house[key] = value
	}
	return solve(c, c.QueryParam("rules"), house)
}

func showStrategy(c echo.Context) error {
	rules, solution, err := solveQuery(c)
	if err != nil {
		return err
	}
	shown := wire.Strategy{EdgePercent: solution.EdgePercent(), Chart: solution.Chart(), RuleValues: rules}
	if rules.SideBets {
		shown.SideBets = solution.SideBets()
	}
	return c.JSON(http.StatusOK, shown)
}

func randomSeed() (seed table.Seed) {
	_, _ = rand.Read(seed[:]) // It never fails.
	return seed
}

func findPractice(c echo.Context) error {
	rules, solution, err := solveQuery(c)
	if err != nil {
		return err
	}
	cell := c.QueryParam("cell")
	seed, found := sandbox.Practice(solution, rules.Decks, cell, randomSeed())
	if !found {
		return wire.Refuse(wire.BadReplay, "practice.no_deal", "No deal begins in that cell. Name one such as \"hard 16|T\".")
	}
	return c.JSON(http.StatusOK, wire.Practice{Seed: seed, AllIn: sandbox.AllIn(cell)})
}
