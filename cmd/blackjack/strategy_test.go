package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/table/strategy"
)

func TestStrategyChart(t *testing.T) {
	t.Parallel()
	got, err := runBriefly(t, "strategy", "--rules", "jackpot")
	for _, want := range []string{
		"Hard   2  3  4  5  6  7  8  9  T  A\n    5  H  H  H  H  H  H  H  H  H  H\n",
		"    9  H  D  D  D  D  H  H  H  H  H\n   10 ",
		"    T  S  S  S  S  S  S  S  S  S  S\n    A ",
		" D  double, else hit\n P  split\n",
		"House edge before the jackpot: 0.6567% of the first bet\n",
	} {
		if !strings.Contains(got, want) || err != nil {
			t.Errorf("got %v and\n%s\nwhich lacks\n%s", err, got, want)
		}
	}
	if strings.Contains(got, "\x1b") {
		t.Error("colour went to what is not a terminal")
	}
}

func TestStrategyGivesSideEdgesWhereTheyAreOn(t *testing.T) {
	t.Parallel()
	for flags, want := range map[string]string{
		"--rule side_bets=true --json": `,"side_edges_percent":{"pair":6.1093,"trio":4.621}}` + "\n",
		"--rule side_bets=true":        "pair side bet: 6.1093%\nHouse edge on the trio side bet: 4.6210%\n",
		"--rule play=at_once --json":   "}}}\n",
	} {
		if out, err := runBriefly(t, strings.Fields("strategy "+flags)...); err != nil || !strings.HasSuffix(out, want) {
			t.Errorf("%q: got %v, and no %q at the end", flags, err, want)
		}
	}
}

func TestStrategyJSON(t *testing.T) {
	t.Parallel()
	out, err := runBriefly(t, "strategy", "--rules", "classic", "--rule", "surrender=true", "--json")
	var got strategy.Report
	if err == nil {
		err = json.Unmarshal([]byte(out), &got)
	}
	if err != nil || got.EdgePercent != 0.3408 || got.Chart.Hard["16"] != "SSSSSHHRRR" || len(got.EV) != 550 {
		t.Errorf("got %v, edge %v, hard 16 %q and %d deals", err, got.EdgePercent, got.Chart.Hard["16"], len(got.EV))
	}
}

func TestStrategyNamesABadRule(t *testing.T) {
	if out, err := runBriefly(t, "strategy", "--rule", "decks=9"); out != "" || err == nil || !strings.Contains(err.Error(), "decks") {
		t.Errorf("got %q and %v", out, err)
	}
}

func TestColouredChartKeepsItsLetters(t *testing.T) {
	got := drawChart(strategy.Chart{Hard: map[string]string{"16": "SR"}}, true)
	if want := "   16 \x1b[30;43m S \x1b[0m\x1b[30;45m R \x1b[0m\n"; !strings.Contains(got, want) {
		t.Errorf("%q lacks %q", got, want)
	}
}

func TestColourNeedsATerminalAndConsent(t *testing.T) {
	for _, c := range []struct {
		path, noColour string
		want           bool
	}{
		{os.DevNull, "", true}, // A character device, as a terminal is.
		{os.DevNull, "1", false},
		{filepath.Join(t.TempDir(), "chart.txt"), "", false},
	} {
		t.Setenv("TERM", "xterm")
		t.Setenv(noColourVariable, c.noColour)
		file, err := os.Create(c.path)
		if err != nil {
			t.Fatal(err)
		}
		if got := wantsColour(file); got != c.want {
			t.Errorf("%s with %s=%q: colour is %t", c.path, noColourVariable, c.noColour, got)
		}
		file.Close()
	}
}
