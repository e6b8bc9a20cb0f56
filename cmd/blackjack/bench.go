package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/blackjack/blackjack/hub/bench"
	"github.com/blackjack/blackjack/hub/httpapi/relay"
	"github.com/blackjack/blackjack/persist"
)

func between(least, most int) func(int) error {
	return func(n int) error {
		if n < least || n > most {
			return fmt.Errorf("it must be from %d to %d", least, most)
		}
		return nil
	}
}

func benchCommand() *cli.Command {
	atLeastASecond := func(d time.Duration) error {
		if d < time.Second {
			return errors.New("it must be 1s or more")
		}
		return nil
	}
	return &cli.Command{
		Name: "bench", Usage: "measure a server of its own against a bare relay, on loopback", Action: runBench,
		Flags: []cli.Flag{
			&cli.IntFlag{Name: "tables", Value: 1000, Usage: "play at `N` tables of seven, one action a second at each", Validator: between(1, 100_000)},
			&cli.BoolFlag{Name: "party", Usage: "play speed tables as people do on the real page, in place of one action a second"},
			&cli.DurationFlag{Name: "duration", Value: 30 * time.Second, Usage: "measure for `TIME`, and the relay for a minute at most", Validator: atLeastASecond},
			&cli.IntFlag{Name: "stored-players", Usage: "start with `N` other players in the store", Validator: between(0, 10_000_000)},
			&cli.IntFlag{Name: "history", Usage: "start with `N` rounds in each player's history", Validator: between(0, persist.HistoryLength)},
			&cli.DurationFlag{Name: "backup-every", Usage: "have the server do the work of a snapshot every `TIME`", Validator: atLeastASecond, HideDefault: true},
			&cli.StringFlag{Name: "profile", Usage: "write the server's CPU profile to `FILE`, and its heap's to FILE.heap"},
			&cli.BoolFlag{Name: "json", Usage: "print the figures as JSON"},
		},
	}
}

func runBench(ctx context.Context, command *cli.Command) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	report, err := bench.Run(ctx, bench.Options{
		Program: program, Tables: command.Int("tables"), Duration: command.Duration("duration"), Progress: command.Root().ErrWriter,
		StoredPlayers: command.Int("stored-players"), History: command.Int("history"), Profile: command.String("profile"),
		BackupEvery: command.Duration("backup-every"), Party: command.Bool("party"),
	})
	switch {
	case err != nil:
		return err
	case command.Bool("json"):
		return json.NewEncoder(command.Root().Writer).Encode(report)
	}
	return report.Print(command.Root().Writer)
}

// relayCommand is the benchmark's other child process.
func relayCommand() *cli.Command {
	return &cli.Command{
		Name: "bench-relay", Hidden: true, Flags: []cli.Flag{&cli.IntFlag{Name: "bytes"}},
		Action: func(ctx context.Context, command *cli.Command) error {
			listener, err := new(net.ListenConfig).Listen(ctx, "tcp", "127.0.0.1:0")
			if err != nil {
				return err
			}
			context.AfterFunc(ctx, func() { _ = listener.Close() })
			fmt.Fprintf(command.Root().Writer, "http://%s/host#\n", listener.Addr())
			return relay.Serve(listener, command.Int("bytes"))
		},
	}
}
