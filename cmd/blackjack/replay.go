package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v3"
	"golang.org/x/text/unicode/norm"

	"github.com/blackjack/blackjack/table"
)

func replayCommand() *cli.Command {
	return &cli.Command{
		Name: "replay", Usage: "play one round from a seed, with no server and no wallet", Action: replay,
		Flags: append(rulesFlags(),
			&cli.StringFlag{Name: "seed", Required: true, Usage: "the round's seed, 32 `HEX` digits"},
			&cli.StringFlag{Name: "bets", Required: true, Usage: "a `LIST` of each seat's bet in dealing order, such as 100,50"},
			&cli.StringFlag{Name: "moves", Usage: "a `LIST` in playing order: decline or insure:N for each seat where offered, then hit, stand, double, split, surrender"},
			&cli.StringSliceFlag{Name: "side", Usage: "a side bet as `SEAT:KIND:AMOUNT`, such as 0:pair:10, with seats from 0 in dealing order"},
			&cli.StringFlag{Name: "gone", Usage: "the 52 `DIGITS` that say which cards a shoe that lasts had lost before the round"},
			&cli.StringFlag{Name: "pot", Usage: "the `CHIPS` in the jackpot while the round was played"},
			&cli.StringFlag{Name: "bots", Usage: "a `LIST` of the seats, from 0 in dealing order, whose bots cannot win the jackpot"},
			&cli.BoolFlag{Name: "json", Usage: "print the result as JSON"},
		),
	}
}

func replay(_ context.Context, command *cli.Command) error {
	rules, err := rulesFrom(command)
	if err != nil {
		return err
	}
	seed, err := seedIn(command.String("seed"))
	if err != nil {
		return fmt.Errorf("--seed: %w", err)
	}
	bets, err := betsFrom(command)
	if err != nil {
		return err
	}
	if len(command.StringSlice("side")) > 0 && !namesRule(command, "side_bets") {
		rules.SideBets = true // They change no card, so giving one is enough.
	}
	for _, side := range splitList(strings.Join(command.StringSlice("side"), ",")) {
		if err := rules.AddSideBet(bets, side); err != nil {
			return fmt.Errorf("--side: %w", err)
		}
	}
	// The table shows the pot with a comma between its thousands.
	pot, err := strconv.Atoi(cmp.Or(strings.Join(splitList(command.String("pot")), ""), "0"))
	if err != nil {
		return fmt.Errorf("--pot: %q is not a whole number", command.String("pot"))
	}
	gone, err := goneFrom(command, rules)
	if err != nil {
		return fmt.Errorf("--gone: %w", err)
	}
	round, err := table.DealFor(rules, pot, bets, table.Shuffler(table.Shuffle).Rest(seed, rules.Decks, gone))
	if err != nil {
		return err
	}
	sayAssumptions(command, rules)
	if err := round.SayAll(splitList(command.String("moves"))); err != nil {
		return err
	}
	if command.Bool("json") {
		return json.NewEncoder(command.Root().Writer).Encode(round.Result())
	}
	return printResult(command.Root().Writer, round.Result(), bets)
}

// sayAssumptions says which decks, pace and shoe it took for granted. With the wrong ones, a seed deals other cards without any error.
func sayAssumptions(command *cli.Command, rules table.Rules) {
	if !namesRule(command, "decks") {
		fmt.Fprintf(command.Root().ErrWriter, "Dealing from %d decks. If the table had another number, give it as --rule decks=N.\n", rules.Decks)
	}
	switch {
	case command.IsSet("gone"):
	case rules.Cut > 0:
		fmt.Fprintln(command.Root().ErrWriter, "Dealing from a full shoe. If earlier rounds had taken cards, give the round's as --gone DIGITS.")
	case !namesRule(command, "play"):
		fmt.Fprintln(command.Root().ErrWriter, "Dealing in turn. If everyone played at once, add --rule play=at_once.")
	}
}

func namesRule(command *cli.Command, key string) bool {
	return slices.ContainsFunc(command.StringSlice("rule"), func(rule string) bool { return strings.Contains(rule, key) })
}

// seedPattern finds 32 hex digits among other words, even with spaces or line breaks between them.
var seedPattern = regexp.MustCompile(`(?i)\b(?:[0-9a-f]\s*){31}[0-9a-f]\b`)

func seedIn(pasted string) (seed table.Seed, err error) {
	pasted = norm.NFKC.String(pasted)
	if strings.Contains(pasted, "/replay?") {
		return seed, errors.New("that is a replay's link: open it in a browser, or give its seed, rules, bets and moves as flags")
	}
	err = seed.UnmarshalText([]byte(strings.Join(strings.Fields(seedPattern.FindString(pasted)), "")))
	return seed, err
}

func goneFrom(command *cli.Command, rules table.Rules) (gone table.Gone, err error) {
	if !command.IsSet("gone") {
		return gone, nil
	}
	pasted := strings.Join(splitList(command.String("gone")), "")
	if err := gone.UnmarshalText([]byte(strings.TrimPrefix(pasted, "gone"))); err != nil {
		return gone, err
	}
	return gone, rules.CheckGone(gone)
}

func betsFrom(command *cli.Command) (bets []table.Bet, err error) {
	amounts, err := numbersFrom(command, "bets")
	if err != nil {
		return nil, err
	}
	for seat, amount := range amounts {
		bets = append(bets, table.Bet{Seat: seat, Amount: amount})
	}
	bots, err := numbersFrom(command, "bots")
	if err != nil {
		return nil, err
	}
	for _, seat := range bots {
		if seat < 0 || seat >= len(bets) {
			return nil, fmt.Errorf("--bots: seat %d has no bet: seats count from 0 in the order of --bets", seat)
		}
		bets[seat].Bot = true
	}
	return bets, nil
}

func numbersFrom(command *cli.Command, flag string) (numbers []int, err error) {
	for _, text := range splitList(command.String(flag)) {
		number, err := strconv.Atoi(text)
		if err != nil {
			return nil, fmt.Errorf("--%s: %q is not a whole number", flag, text)
		}
		numbers = append(numbers, number)
	}
	return numbers, nil
}

// splitList also takes a list as a result's JSON has it, or as it ends a sentence.
func splitList(list string) (items []string) {
	for item := range strings.SplitSeq(norm.NFKC.String(list), ",") {
		if item = strings.Trim(strings.TrimRight(item, ".。"), " \t\r\n[]\"'“”"); item != "" {
			items = append(items, item)
		}
	}
	return items
}
