package socket

import (
	"context"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
)

const sweepEvery = time.Second

// Deadlines are counted in sweeps.
const (
	helloSweeps = 10
	// A peer that is silent for pingSweeps is pinged, and has the rest of deadSweeps to answer.
	pingSweeps = 15
	deadSweeps = 25
	// A peer that takes no bytes for this long has stopped reading.
	writeSweeps = 10
)

var errNoHello = wire.Refuse(wire.HelloFirst, "socket.no_hello", "A socket must say hello within {seconds} seconds.", helloSweeps)

// Start minds every deadline until ctx ends. One goroutine for all costs less than a timer for each read and write.
func (r *Registry) Start(ctx context.Context) {
	r.running.Go(func() {
		ticker := time.NewTicker(sweepEvery)
		defer ticker.Stop()
		for {
			select {
			case <-ctx.Done():
				return
			case <-ticker.C:
				r.sweep()
			}
		}
	})
}

func (r *Registry) sweep() { r.forEach((*socket).overdue) }

// overdue moves the socket's deadlines on by a sweep, and returns what must be done about it, if anything.
func (s *socket) overdue() func() {
	s.age++
	switch silent := s.silent.Add(1); {
	case silent > deadSweeps || s.out.sweep() > writeSweeps:
		return s.drop
	case s.age > helloSweeps && !s.session.Welcomed():
		return s.dismissal(errNoHello)
	case silent == pingSweeps:
		return s.ping
	}
	return s.dismissal(s.session.Over())
}

// ping waits no longer than the socket lives.
func (s *socket) ping() {
	if s.conn.Ping(context.Background()) == nil {
		s.silent.Store(0)
	}
}
