package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os/signal"
	"sync"
	"syscall"

	"github.com/urfave/cli/v3"

	"github.com/blackjack/blackjack/cmd/blackjack/internal/spool"
	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/httpapi"
	"github.com/blackjack/blackjack/hub/lan"
	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/hub/metrics"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/webclient"
)

const defaultPort = 2121

func serveCommand() *cli.Command {
	return &cli.Command{Name: "serve", Usage: "run the server, as blackjack alone does", Action: serve, Flags: settingFlags()}
}

func serve(ctx context.Context, command *cli.Command) (err error) {
	s, err := readSettings(command)
	if err != nil {
		return err
	}
	listener, err := listen(ctx, s.addr)
	if err != nil {
		return fmt.Errorf("%w: choose another address with --addr", err)
	}
	defer listener.Close()
	network, err := lan.New(listener, s.advertise)
	if err != nil {
		return fmt.Errorf("--advertise: %w", err)
	}
	signal.Ignore(syscall.SIGPIPE) // Whatever reads the log may go first.
	out, logged := spool.New(command.Root().Writer), spool.New(command.Root().ErrWriter)
	defer spool.Close(out, logged)
	log := slog.New(slog.NewTextHandler(logged, &slog.HandlerOptions{Level: s.logLevel()}))
	figures := metrics.New()
	store, err := openStore(s.data, figures, log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()

	tables, err := lobby.Open(
		hub.Config{Store: store, TurnTime: s.turnTime, BetTime: s.betTime, Version: version(), Log: log, Metrics: figures},
		lobby.Options{MaxTables: s.maxTables, Standing: s.tables})
	if err != nil {
		return err
	}
	log.Info("started", "version", version(), "addr", listener.Addr().String(), "data", s.data)
	defer log.Info("stopped")
	for _, name := range unknownVariables() {
		log.Warn("no such setting", "variable", name)
	}
	screen := newBanner(command.Root().Writer, store.Party().HostKey, log)
	screen.out = out
	defer running{URL: network.Addresses().Local, HostKey: screen.hostKey}.announce(s.data, log)()
	return welcome(ctx, s, network, screen, tables)
}

func openStore(dir string, figures *metrics.Metrics, log *slog.Logger) (*persist.Store, error) {
	if err := checkLinks(dir); err != nil {
		return nil, err
	}
	store, err := persist.Open(dir, persist.Options{
		Committed: figures.Commit, Guard: log,
		Upgraded: func(from, to int, kept string) { log.Info("store upgraded", "from", from, "to", to, "kept", kept) },
	})
	return store, adviseRepair(err, dir)
}

// welcome tells the host how guests get in, and serves them. Behind a public URL the local network is of no interest.
func welcome(ctx context.Context, s settings, network *lan.Network, screen banner, tables *lobby.Lobby) error {
	var watching sync.WaitGroup
	defer watching.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	at, web := network.Addresses(), s.web
	web.Client = webclient.Files()
	if web.PublicURL != nil {
		screen.start(lan.Addresses{Local: at.Local, Guest: lan.Address{URL: web.PublicURL.String()}})
	} else {
		screen.start(at)
		if screen.terminal && !at.Loopback && !s.noBrowser {
			openBrowser(at.Local, screen.log)
		}
		web.GuestURL, web.GuestSeen = network.GuestURL, network.GuestSeen
		watching.Go(func() { network.Watch(ctx, screen) })
	}
	return httpapi.Serve(ctx, network.Listener(), tables, web)
}

// listen moves to another port only if the host did not ask for one.
func listen(ctx context.Context, addr string) (net.Listener, error) {
	if addr == "" {
		return lan.ListenFrom(ctx, "", defaultPort)
	}
	return new(net.ListenConfig).Listen(ctx, "tcp", addr)
}
