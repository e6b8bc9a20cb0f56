package bench

import (
	"context"
	"fmt"
	"io"
	"runtime"
	"runtime/debug"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/blackjack/blackjack/table"
)

const (
	seatedAtOnce    = 32
	driverGCPercent = 500
	// warmUp is played on schedule and not counted, so that buffers and the heap have their working size.
	warmUp        = 2 * time.Second
	progressEvery = 5 * time.Second
	// patience is how long past its end a run waits for an answer.
	patience = 30 * time.Second
)

type seater func(ctx context.Context, number int) (*benchTable, error)

func measure(ctx context.Context, name string, target *child, options Options, seat seater) (figures Figures, err error) {
	idle, err := target.usage(ctx)
	if err != nil {
		return figures, err
	}
	fmt.Fprintf(options.Progress, "%s: seating %d players\n", name, options.Tables*table.Seats)
	tables := make([]*benchTable, options.Tables)
	defer func() {
		for _, t := range tables {
			if t != nil {
				t.close()
			}
		}
	}()
	seating, seatingCtx := errgroup.WithContext(ctx)
	seating.SetLimit(seatedAtOnce)
	for number := range tables {
		seating.Go(func() (err error) {
			ctx, cancel := context.WithTimeout(seatingCtx, patience)
			defer cancel()
			tables[number], err = seat(ctx, number)
			return err
		})
	}
	if err := seating.Wait(); err != nil {
		return figures, err
	}
	// This process's own collections would count against whichever it is measuring.
	runtime.GC()
	defer debug.SetGCPercent(debug.SetGCPercent(driverGCPercent))
	samples, usages, err := play(ctx, name, target, options, tables)
	if err != nil {
		return figures, err
	}
	return summarise(samples, idle, usages, len(tables)*table.Seats), nil
}

// play spreads the tables evenly over each second. A table that falls behind keeps its schedule, so a stall is counted.
func play(ctx context.Context, name string, target *child, options Options, tables []*benchTable) (samples [][]sample, usages []usage, err error) {
	start := time.Now().Add(warmUp)
	end := start.Add(options.Duration)
	ctx, cancel := context.WithDeadline(ctx, end.Add(patience))
	defer cancel()
	group, ctx := errgroup.WithContext(ctx)
	samples = make([][]sample, len(tables))
	for number, t := range tables {
		group.Go(func() error {
			due := start.Add(-warmUp + time.Second*time.Duration(number)/time.Duration(len(tables)))
			for ; due.Before(end) && sleepUntil(ctx, due); due = due.Add(time.Second) {
				s, err := t.act(ctx, due)
				if err != nil {
					return fmt.Errorf("table %d, %v into the run: %w", number, due.Sub(start).Round(time.Second), err)
				}
				if !due.Before(start) {
					samples[number] = append(samples[number], s)
				}
			}
			return ctx.Err()
		})
	}
	if options.Profile != "" {
		group.Go(func() error {
			sleepUntil(ctx, start)
			return target.saveProfiles(ctx, options.Profile, options.Duration)
		})
	}
	if options.BackupEvery > 0 {
		group.Go(func() error {
			for due := start; due.Before(end) && time.Now().Before(end) && sleepUntil(ctx, due); due = due.Add(options.BackupEvery) {
				began := time.Now()
				if err := target.copy(ctx, "/api/host/backup", io.Discard); err != nil {
					return fmt.Errorf("backup: %w", err)
				}
				fmt.Fprintf(options.Progress, "%s: a backup took %v\n", name, time.Since(began).Round(time.Millisecond))
			}
			return ctx.Err()
		})
	}
	group.Go(func() error {
		for at := time.Duration(0); sleepUntil(ctx, start.Add(at)); at = min(at+progressEvery, options.Duration) {
			now, err := target.usage(ctx)
			usages = append(usages, now)
			fmt.Fprintf(options.Progress, "%s: %v of %v, %.0f MB\n", name, at, options.Duration, now.residentBytes/1e6)
			if err != nil || at == options.Duration {
				return err
			}
		}
		return ctx.Err()
	})
	err = group.Wait()
	return samples, usages, err
}

func sleepUntil(ctx context.Context, moment time.Time) bool {
	select {
	case <-time.After(time.Until(moment)):
		return true
	case <-ctx.Done():
		return false
	}
}
