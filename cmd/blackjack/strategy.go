package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/blackjack/blackjack/table/strategy"
)

func strategyCommand() *cli.Command {
	return &cli.Command{
		Name: "strategy", Usage: "print the exact chart and house edge of a rule set", Action: printStrategy,
		Flags: append(rulesFlags(), &cli.BoolFlag{Name: "json", Usage: "print JSON, with the expected values of every deal"}),
	}
}

func printStrategy(_ context.Context, command *cli.Command) error {
	rules, err := rulesFrom(command)
	if err != nil {
		return err
	}
	solution, out := strategy.Solve(rules), command.Root().Writer
	var sideBets []strategy.SideOdds
	if rules.SideBets {
		sideBets = solution.SideBets()
	}
	if command.Bool("json") {
		report := solution.Report()
		report.SideEdgesPercent = strategy.SideEdges(sideBets)
		return json.NewEncoder(out).Encode(report)
	}
	label := "House edge"
	if rules.Jackpot {
		label += " before the jackpot"
	}
	text := fmt.Sprintf("%s\n%s: %.4f%% of the first bet\n", drawChart(solution.Chart(), wantsColour(out)), label, solution.EdgePercent())
	for _, side := range sideBets {
		text += fmt.Sprintf("House edge on the %s side bet: %.4f%%\n", side.Kind, side.EdgePercent)
	}
	_, err = io.WriteString(out, text)
	return err
}

const noColourVariable = "NO_COLOR" //nolint:misspell // The convention spells it so.

func wantsColour(out io.Writer) bool {
	file, ok := out.(*os.File)
	if !ok || os.Getenv(noColourVariable) != "" || os.Getenv("TERM") == "dumb" {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// chartLetters gives each letter of a chart its meaning and its ANSI background.
var chartLetters = []struct {
	letter, meaning string
	background      int
}{
	{"H", "hit", 47},
	{"S", "stand", 43},
	{"D", "double, else hit", 42},
	{"d", "double, else stand", 42},
	{"P", "split", 46},
	{"R", "surrender, else hit", 45},
	{"r", "surrender, else stand", 45},
	{"p", "surrender, else split", 45},
}

// drawChart ends with a legend of the letters that the chart uses.
func drawChart(chart strategy.Chart, colour bool) string {
	cells, used := map[string]string{}, map[string]bool{}
	for _, l := range chartLetters {
		cells[l.letter] = " " + l.letter + " "
		if colour {
			cells[l.letter] = fmt.Sprintf("\x1b[30;%dm %s \x1b[0m", l.background, l.letter)
		}
	}
	var lines []string
	section := func(title string, rows map[string]string) {
		lines = append(lines, fmt.Sprintf("%-6s 2  3  4  5  6  7  8  9  T  A", title))
		for _, label := range slices.SortedFunc(maps.Keys(rows), compareRows) {
			line := fmt.Sprintf("%5s ", label)
			for letter := range strings.SplitSeq(rows[label], "") {
				line += cells[letter]
				used[letter] = true
			}
			lines = append(lines, strings.TrimRight(line, " "))
		}
		lines = append(lines, "")
	}
	section("Hard", chart.Hard)
	section("Soft", chart.Soft)
	section("Pairs", chart.Pairs)
	lines = append(lines, "Your hand is on the left, the dealer's up card on top. Decline insurance.")
	for _, l := range chartLetters {
		if used[l.letter] {
			lines = append(lines, cells[l.letter]+" "+l.meaning)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func compareRows(a, b string) int {
	order := strings.Fields("2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 T A")
	return slices.Index(order, a) - slices.Index(order, b)
}
