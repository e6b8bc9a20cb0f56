package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/urfave/cli/v3"

	"github.com/blackjack/blackjack/table"
)

func replayCommand() *cli.Command {
	return &cli.Command{
		Name: "replay", Usage: "play one round from a seed, with no server and no wallet", Action: replay,
		Flags: append(rulesFlags(),
			&cli.StringFlag{Name: "seed", Required: true, Usage: "the round's seed, 32 `HEX` digits"},
			&cli.StringFlag{Name: "bets", Required: true, Usage: "a `LIST` of each seat's bet in dealing order, such as 100,50"},
			&cli.StringFlag{Name: "moves", Usage: "a `LIST` in playing order: decline or insure:N for each seat where offered, then hit, stand, double, split, surrender"},
			&cli.BoolFlag{Name: "json", Usage: "print the result as JSON"},
		),
	}
}

func replay(_ context.Context, command *cli.Command) error {
	rules, err := rulesFrom(command)
	if err != nil {
		return err
	}
	var seed table.Seed
	if err := seed.UnmarshalText([]byte(strings.Join(strings.Fields(command.String("seed")), ""))); err != nil {
		return fmt.Errorf("--seed: %w", err)
	}
	var bets []int
	for _, text := range splitList(command.String("bets")) {
		bet, err := strconv.Atoi(text)
		if err != nil {
			return fmt.Errorf("--bets: %q is not a whole number", text)
		}
		bets = append(bets, bet)
	}
	round, err := table.Script(rules, table.Shuffle(seed, rules.Decks), bets, splitList(command.String("moves")))
	if err != nil {
		return err
	}
	if command.Bool("json") {
		return json.NewEncoder(command.Root().Writer).Encode(round.Result())
	}
	return printResult(command.Root().Writer, round.Result())
}

func splitList(list string) (items []string) {
	for item := range strings.SplitSeq(list, ",") {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}

func printResult(out io.Writer, result table.Result) error {
	money := func(p table.Payment) string { return fmt.Sprintf("%d\t%d\t%+d", p.Stake, p.Returned, p.Net) }
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, "\tCards\tTotal\tOutcome\tStake\tReturned\tNet")
	for i, seat := range result.Seats {
		for _, hand := range seat.Hands {
			outcome := string(hand.Outcome)
			if seat.Jackpot {
				outcome += " and jackpot"
			}
			fmt.Fprintf(columns, "Seat %d\t%s\t%d\t%s\t%s\n", i, table.CardsText(hand.Cards), hand.Total, outcome, money(hand.Payment))
		}
		if seat.Insurance != nil {
			fmt.Fprintf(columns, "Seat %d\t\t\tinsurance\t%s\n", i, money(*seat.Insurance))
		}
	}
	fmt.Fprintf(columns, "Dealer\t%s\t%d\n", table.CardsText(result.Dealer.Cards), result.Dealer.Total)
	return columns.Flush()
}
