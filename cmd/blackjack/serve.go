package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"sync"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/httpapi"
	"github.com/blackjack/blackjack/hub/lan"
	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/hub/metrics"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/webclient"
)

const defaultPort = 2121

func positive[T int | time.Duration](value T) error {
	if value <= 0 {
		return errors.New("it must be more than 0")
	}
	return nil
}

func serveCommand() *cli.Command {
	return &cli.Command{
		Name: "serve", Usage: "run the server, as blackjack alone does", Action: serve,
		Flags: []cli.Flag{
			&cli.StringFlag{Name: "addr", Usage: "listen on `HOST:PORT`", DefaultText: fmt.Sprintf(":%d, or the next free port", defaultPort), Local: true},
			&cli.StringFlag{Name: "advertise", Usage: "give guests the address of this `INTERFACE`, or this IP address", DefaultText: "the likeliest", Local: true},
			&cli.BoolFlag{Name: "no-browser", Usage: "do not open a browser at the start", Local: true},
			dataFlag(),
			&cli.DurationFlag{Name: "turn-time", Value: hub.DefaultTurnTime, Usage: "`TIME` for a move or for insurance", Validator: positive[time.Duration], Local: true},
			&cli.DurationFlag{Name: "bet-time", Value: hub.DefaultBetTime, Usage: "`TIME` to bet once someone is ready", Validator: positive[time.Duration], Local: true},
			&cli.IntFlag{Name: "max-tables", Value: lobby.DefaultMaxTables, Usage: "hold at most `N` tables", Validator: positive[int], Local: true},
			&cli.IntFlag{Name: "max-sockets", Value: httpapi.DefaultMaxSockets, Usage: "hold at most `N` connections", Validator: positive[int], Local: true},
			&cli.BoolFlag{Name: "verbose", Usage: "log every request", Local: true},
		},
	}
}

func serve(ctx context.Context, command *cli.Command) (err error) {
	dir, err := dataDir(command)
	if err != nil {
		return err
	}
	listener, err := listen(ctx, command.String("addr"))
	if err != nil {
		return fmt.Errorf("%w: choose another address with --addr", err)
	}
	defer listener.Close()
	network, err := lan.New(listener, command.String("advertise"))
	if err != nil {
		return fmt.Errorf("--advertise: %w", err)
	}
	figures := metrics.New()
	store, err := persist.Open(dir, persist.Options{Committed: figures.Commit})
	if errors.Is(err, persist.ErrDamaged) {
		return fmt.Errorf("%w. It was left untouched: bring back a backup with blackjack restore, or move it away to start afresh", err)
	}
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	log := newLog(command)
	tables, err := lobby.Open(hub.Config{
		Store: store, TurnTime: command.Duration("turn-time"), BetTime: command.Duration("bet-time"),
		Version: version(), Log: log, Metrics: figures,
	}, lobby.Options{MaxTables: command.Int("max-tables")})
	if err != nil {
		return err
	}
	log.Info("started", "version", version(), "addr", listener.Addr().String(), "data", dir)
	defer log.Info("stopped")
	screen, at := newBanner(command.Root().Writer, store.Party().HostKey, log), network.Addresses()
	if err := (running{URL: at.Local, HostKey: screen.hostKey}).announce(dir); err != nil {
		log.Warn("blackjack backup will not find this server", "error", err)
	}
	defer os.Remove(runningFile(dir))
	screen.start(at)
	if screen.terminal && !at.Loopback && !command.Bool("no-browser") {
		openBrowser(at.Local, log)
	}

	var watching sync.WaitGroup
	defer watching.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	watching.Go(func() { network.Watch(ctx, screen) })
	return httpapi.Serve(ctx, network.Listener(), tables, httpapi.Options{
		Client: webclient.Files(), GuestURL: network.GuestURL, GuestSeen: network.GuestSeen, MaxSockets: command.Int("max-sockets"),
	})
}

// listen moves to another port only if the host did not ask for one.
func listen(ctx context.Context, addr string) (net.Listener, error) {
	if addr == "" {
		return lan.ListenFrom(ctx, "", defaultPort)
	}
	return new(net.ListenConfig).Listen(ctx, "tcp", addr)
}

func newLog(command *cli.Command) *slog.Logger {
	options := &slog.HandlerOptions{}
	if command.Bool("verbose") {
		options.Level = slog.LevelDebug
	}
	return slog.New(slog.NewTextHandler(command.Root().ErrWriter, options))
}
