// Command stacked is the server for browser tests that need a certain deal: the
// real parts with a stacked shoe. Each line on its standard input is the top of
// one round's shoe, which it confirms with "stacked".
package main

import (
	"bufio"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"log/slog"
	"net"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/httpapi"
	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
	"github.com/blackjack/blackjack/webclient"
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	addr, dir := flag.String("addr", "127.0.0.1:0", "address"), flag.String("data", "", "data folder")
	turnTime, betTime := flag.Duration("turn-time", 0, "turn clock"), flag.Duration("bet-time", 0, "betting clock")
	version := flag.String("version", "", "version to tell clients")
	flag.Parse()
	listener, err := net.Listen("tcp", *addr)
	if err != nil {
		return err
	}
	store, err := persist.Open(*dir, persist.Options{Guard: slog.New(slog.DiscardHandler)})
	if err != nil {
		return err
	}
	var stacker tabletest.Stacker
	tables, err := lobby.Open(hub.Config{
		Store: store, TurnTime: *turnTime, BetTime: *betTime, Shuffle: keptIn(*dir, &stacker), Version: *version,
	}, lobby.Options{})
	if err != nil {
		return err
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	go func() {
		defer stop()
		for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
			stacker.Stack(lines.Text())
			fmt.Println("stacked")
		}
	}()
	fmt.Printf("http://%s/host#%s\n", listener.Addr(), store.Party().HostKey)
	return errors.Join(httpapi.Serve(ctx, listener, tables, httpapi.Options{Client: webclient.Files()}), store.Close())
}

// keptIn saves each seed's stacked cards, since a restarted server deals its stored rounds again.
func keptIn(dir string, stacker *tabletest.Stacker) table.Shuffler {
	return func(seed table.Seed, decks int) table.Shoe {
		file := filepath.Join(dir, fmt.Sprintf("shoe-%x", seed[:]))
		if kept, _ := os.ReadFile(file); len(kept) > 0 {
			return &tabletest.Stacked{Cards: tabletest.Cards(string(kept)), Rest: table.Shuffle(seed, decks)}
		}
		shoe := stacker.Shuffle(seed, decks)
		var text []byte
		for _, card := range shoe.(*tabletest.Stacked).Cards {
			text = fmt.Appendln(text, card)
		}
		if err := os.WriteFile(file, text, 0o600); err != nil {
			panic(err)
		}
		return shoe
	}
}
