// Package bench measures a real server against a bare relay, each a child process on loopback.
//
// It is one of the server's own parts, and not meant for other programs.
package bench

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"time"

	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/table"
)

// Options is a workload: full tables, each with one action a second unless it is a party.
type Options struct {
	// Program is the blackjack binary.
	Program  string
	Tables   int
	Duration time.Duration
	// Party plays speed tables as people do on the real page.
	Party bool
	// StoredPlayers is how many other players the store holds, and History how many rounds each one at a table has played.
	StoredPlayers, History int
	// BackupEvery, if set, has the server make a backup that often, which is all the work of a snapshot.
	BackupEvery time.Duration
	// Profile, if set, names a file for the server's CPU profile. Its heap profile gets .heap added.
	Profile  string
	Progress io.Writer
}

// longestRelay spares a long run its second half. The relay has nothing that could change with time.
const longestRelay = time.Minute

// Run measures the server, then the relay with the server's mean message size.
func Run(ctx context.Context, options Options) (report Report, err error) {
	dir, err := os.MkdirTemp("", "blackjack-bench-")
	if err != nil {
		return report, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(dir)) }()
	report = Report{Tables: options.Tables, Seconds: options.Duration.Seconds(), StoredPlayers: options.StoredPlayers, History: options.History}
	fmt.Fprintln(options.Progress, "Preparing the store")
	devices, err := fillStore(ctx, dir, options)
	if err != nil {
		return report, fmt.Errorf("prepare the store: %w", err)
	}
	var load workload = steady{}
	if options.Party {
		load = party{scripts: make([][]step, options.Tables)}
	}
	if err := report.measureServer(ctx, options, load, dir, devices); err != nil {
		return report, fmt.Errorf("server: %w", err)
	}
	if err := report.measureRelay(ctx, options, load); err != nil {
		return report, fmt.Errorf("relay: %w", err)
	}
	report.compare()
	return report, nil
}

func (r *Report) measureServer(ctx context.Context, options Options, load workload, dir string, devices []string) error {
	began := time.Now()
	server, err := startChild(ctx, options.Program, "serve", "--addr", "127.0.0.1:0", "--data", dir,
		"--bet-time", "1h", "--turn-time", "1h", // The first tables wait in mid-round while the last are seated.
		"--max-tables", strconv.Itoa(lobby.DefaultMaxTables+options.Tables), "--max-sockets", strconv.Itoa(table.Seats*options.Tables+1))
	if err != nil {
		return err
	}
	defer server.stop()
	if r.FirstDealMS, err = firstDeal(ctx, server.url, began); err != nil {
		return err
	}
	if err := server.awaitSnapshot(ctx); err != nil {
		return err
	}
	r.Server, err = trial{options, "Server", server}.measure(ctx, func(ctx context.Context, number int) (driver, error) {
		return load.atServer(ctx, server.url, devices[number*table.Seats:][:table.Seats], number)
	})
	return err
}

func (r *Report) measureRelay(ctx context.Context, options Options, load workload) error {
	relay, err := startChild(ctx, options.Program, "bench-relay", "--bytes", strconv.Itoa(r.Server.meanState))
	if err != nil {
		return err
	}
	defer relay.stop()
	options.Profile, options.BackupEvery, options.Duration = "", 0, min(options.Duration, longestRelay)
	r.Relay, err = trial{options, "Relay", relay}.measure(ctx, func(ctx context.Context, number int) (driver, error) {
		return load.atRelay(ctx, relay.url, number)
	})
	return err
}
