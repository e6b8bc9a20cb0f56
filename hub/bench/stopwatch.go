package bench

import (
	"context"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/table"
)

// stopwatch times a party table's actions. The table plays on meanwhile, or no action could come while another is held back for merging.
type stopwatch struct {
	sockets
	waiting errgroup.Group

	mu      sync.Mutex
	counted [table.Seats]client.Traffic
	samples []sample
}

// time completes a step's sample once every socket shows what the actor's answer did.
func (w *stopwatch) time(ctx context.Context, run run, s step, answer glance, timed sample) {
	w.waiting.Go(func() error {
		for _, conn := range w.sockets {
			shown, err := await(ctx, conn, func(g glance) bool { return g.hasCaughtUp(answer, s.seat) })
			if err != nil {
				return err
			}
			timed.took = max(timed.took, shown.traffic.Last.Sub(run.start.Add(s.at)))
		}
		w.mu.Lock()
		defer w.mu.Unlock()
		now := w.traffic(ctx)
		for seat := range now {
			timed.count(w.counted[seat], now[seat])
		}
		if w.counted = now; s.at >= 0 {
			w.samples = append(w.samples, timed)
		}
		return nil
	})
}

func (w *stopwatch) stop() ([]sample, error) {
	err := w.waiting.Wait()
	return w.samples, err
}
