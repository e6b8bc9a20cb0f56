package main

import (
	"fmt"
	"io"
	"text/tabwriter"

	"github.com/blackjack/blackjack/table"
)

func printResult(out io.Writer, result table.Result, bets []table.Bet) error {
	money := func(p table.Payment) string { return fmt.Sprintf("%d\t%d\t%+d", p.Stake, p.Returned, p.Net) }
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(columns, "\tCards\tTotal\tOutcome\tStake\tReturned\tNet")
	for _, stake := range result.Stakes(bets) {
		switch seat := result.Seats[stake.Seat]; {
		case stake.Kind == table.OnHand:
			hand := seat.Hands[stake.Hand]
			outcome := string(hand.Outcome)
			if seat.Jackpot && seat.JackpotChips == 0 {
				outcome += " and jackpot"
			}
			fmt.Fprintf(columns, "Seat %d\t%s\t%d\t%s\t%s\n", stake.Seat, table.CardsText(hand.Cards), hand.Total, outcome, money(stake.Payment))
		case stake.Hit != "":
			fmt.Fprintf(columns, "Seat %d\t\t\t%s: %s\t%s\n", stake.Seat, stake.Kind, stake.Hit, money(stake.Payment))
		case stake.Payment != table.Payment{}: // Without --pot a jackpot has no amount.
			fmt.Fprintf(columns, "Seat %d\t\t\t%s\t%s\n", stake.Seat, stake.Kind, money(stake.Payment))
		}
	}
	fmt.Fprintf(columns, "Dealer\t%s\t%d\n", table.CardsText(result.Dealer.Cards), result.Dealer.Total)
	return columns.Flush()
}
