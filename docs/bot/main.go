// Command bot sits at a server's first table and plays a few rounds: go run ./docs/bot http://localhost:2121
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

func main() {
	rounds := flag.Int("rounds", 3, "how many rounds to play")
	if flag.Parse(); flag.NArg() != 1 {
		log.Fatal("give the server's address, such as http://localhost:2121")
	}
	if err := play(context.Background(), flag.Arg(0), *rounds); err != nil {
		log.Fatal(err)
	}
}

func play(ctx context.Context, url string, rounds int) error {
	me, err := client.New(ctx, url)
	if err != nil {
		return err
	}
	tables, err := me.Tables(ctx)
	if err != nil || len(tables) == 0 {
		return errors.Join(errors.New("found no table"), err)
	}
	conn, err := me.Join(ctx, tables[0].Code, "Example bot")
	if err != nil {
		return err
	}
	defer conn.Close()

	// Waiting in line takes any free seat.
	state, err := conn.Do(ctx, wire.Command{Type: wire.Wait, On: true})
	for told := 0; err == nil; {
		if state.You.Verdict != nil && state.Result.Round > told {
			told, rounds = state.Result.Round, rounds-1
			fmt.Printf("Round %d: the dealer had %d, and I have %d chips.\n", told, state.Result.Dealer.Total, state.You.Balance)
		}
		command, asked := answer(state, tables[0].RuleValues.MinBet)
		switch {
		case rounds == 0:
			_, err = conn.Do(ctx, wire.Command{Type: wire.Leave, Seat: command.Seat})
			return err
		case asked:
			state, err = conn.Do(ctx, command)
		default:
			state, err = conn.Wait(ctx, func(s wire.State) bool { _, asked := answer(s, 0); return asked })
		}
	}
	return err
}

// answer is what a state asks of the bot, if anything.
func answer(state wire.State, bet int) (command wire.Command, asked bool) {
	for _, seat := range state.Seats {
		command = wire.Command{Round: state.Round, Seat: seat.Seat}
		switch betting := state.Phase == table.Betting; {
		case seat.Player != state.You.Player:
			continue
		case betting && seat.Bet == 0:
			command.Type, command.Amount = wire.Bet, bet
		case betting && !seat.Ready:
			command.Type = wire.Deal
		case len(state.You.Insurance) > 0:
			command.Type = wire.Insure // An amount of 0 declines.
		case state.You.Moves != nil:
			command.Type, command.Decision, command.Move = wire.Move, state.Turn.Decision, table.Stand
			if seat.Hands[state.Turn.Hand].Total < 17 {
				command.Move = table.Hit
			}
		}
		return command, command.Type != ""
	}
	return command, false
}
