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

// workload seats the table of that number, at the server first. Even with an error it returns a driver to close.
type workload interface {
	atServer(ctx context.Context, url string, devices []string, number int) (driver, error)
	atRelay(ctx context.Context, url string, number int) (driver, error)
}

// driver plays one table.
type driver interface {
	play(context.Context, run) ([]sample, error)
	close()
}

// run is a table's timetable. What comes before its start is the warm-up.
type run struct {
	start  time.Time
	length time.Duration
	// first spreads the tables evenly over the warm-up's first second.
	first time.Duration
}

func (r run) sleepUntil(ctx context.Context, at time.Duration) bool {
	return sleepUntil(ctx, r.start.Add(at))
}

func sleepUntil(ctx context.Context, moment time.Time) bool {
	select {
	case <-time.After(time.Until(moment)):
		return true
	case <-ctx.Done():
		return false
	}
}

// trial measures one of the two child processes.
type trial struct {
	Options
	name   string
	target *child
}

func (t trial) measure(ctx context.Context, seat func(ctx context.Context, number int) (driver, error)) (figures Figures, err error) {
	idle, err := t.target.usage(ctx)
	if err != nil {
		return figures, err
	}
	fmt.Fprintf(t.Progress, "%s: seating %d players\n", t.name, t.Tables*table.Seats)
	tables := make([]driver, t.Tables)
	defer func() {
		for _, seated := range tables {
			if seated != nil {
				seated.close()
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
	samples, usages, err := t.play(ctx, tables)
	if err != nil {
		return figures, err
	}
	return summarise(samples, idle, usages, len(tables)*table.Seats), nil
}

func (t trial) play(ctx context.Context, tables []driver) (samples [][]sample, usages []usage, err error) {
	whole := run{start: time.Now().Add(warmUp), length: t.Duration}
	ctx, cancel := context.WithDeadline(ctx, whole.start.Add(whole.length+patience))
	defer cancel()
	group, ctx := errgroup.WithContext(ctx)
	samples = make([][]sample, len(tables))
	for number, seated := range tables {
		own := whole
		own.first = -warmUp + time.Second*time.Duration(number)/time.Duration(len(tables))
		group.Go(func() (err error) {
			if samples[number], err = seated.play(ctx, own); err != nil {
				return fmt.Errorf("table %d, %v into the run: %w", number, time.Since(own.start).Round(time.Second), err)
			}
			return nil
		})
	}
	if t.Profile != "" {
		group.Go(func() error {
			whole.sleepUntil(ctx, 0)
			return t.target.saveProfiles(ctx, t.Profile, t.Duration)
		})
	}
	if t.BackupEvery > 0 {
		group.Go(func() error { return t.keepBackingUp(ctx, whole) })
	}
	group.Go(func() (err error) {
		usages, err = t.followUsage(ctx, whole)
		return err
	})
	err = group.Wait()
	return samples, usages, err
}

func (t trial) keepBackingUp(ctx context.Context, run run) error {
	for at := time.Duration(0); max(at, time.Since(run.start)) < run.length && run.sleepUntil(ctx, at); at += t.BackupEvery {
		began := time.Now()
		if err := t.target.copy(ctx, "/api/host/backup", io.Discard); err != nil {
			return fmt.Errorf("backup: %w", err)
		}
		fmt.Fprintf(t.Progress, "%s: a backup took %v\n", t.name, time.Since(began).Round(time.Millisecond))
	}
	return ctx.Err()
}

func (t trial) followUsage(ctx context.Context, run run) (usages []usage, err error) {
	for at := time.Duration(0); run.sleepUntil(ctx, at); at = min(at+progressEvery, run.length) {
		now, err := t.target.usage(ctx)
		usages = append(usages, now)
		fmt.Fprintf(t.Progress, "%s: %v of %v, %.0f MB\n", t.name, at, run.length, now.residentBytes/1e6)
		if err != nil || at == run.length {
			return usages, err
		}
	}
	return usages, ctx.Err()
}
