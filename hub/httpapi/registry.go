package httpapi

import (
	"context"
	"sync"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
)

const (
	socketsPerDevice = 8
	sweepEvery       = time.Second
)

var errServerFull = wire.Errorf(wire.ServerFull, "The server has as many connections as it can take. Try again soon.")

// registry counts open sockets and minds their deadlines. http.Server neither closes nor waits for them.
type registry struct {
	limit   int
	running sync.WaitGroup
	parking parking

	mu      sync.Mutex
	open    map[*socket]struct{}
	devices map[string]int
	closing bool
}

func newRegistry(limit int) *registry {
	return &registry{limit: limit, open: map[*socket]struct{}{}, devices: map[string]int{}}
}

func (r *registry) count() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.open)
}

// run serves a socket until it calls remove, or turns it away.
func (r *registry) run(s *socket) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.closing:
		s.drop()
	case len(r.open) >= r.limit:
		r.running.Go(func() { s.dismiss(errServerFull) })
	default:
		r.open[s] = struct{}{}
		r.running.Add(1)
		r.parking.admit(s)
		go s.serve()
	}
}

func (r *registry) remove(s *socket) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.open, s)
	r.parking.forget(s)
	r.running.Done()
}

// claim counts a socket against its device until unclaim. A new tab never evicts an old one.
func (r *registry) claim(device string) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.devices[device] >= socketsPerDevice {
		return wire.Errorf(wire.TooManySockets, "This browser has %d tables open already. Close a tab.", socketsPerDevice)
	}
	r.devices[device]++
	return nil
}

func (r *registry) unclaim(device string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.devices[device]--; r.devices[device] <= 0 {
		delete(r.devices, device)
	}
}

// sweep minds every deadline from one goroutine, which costs less than a timer for each read and write.
func (r *registry) sweep(ctx context.Context) {
	ticker := time.NewTicker(sweepEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
			r.forEach((*socket).overdue)
		}
	}
}

// forEach starts the work that choose gives for a socket, if any, on a goroutine of its own.
func (r *registry) forEach(choose func(*socket) func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closing {
		return
	}
	for s := range r.open {
		if work := choose(s); work != nil {
			r.running.Go(work)
		}
	}
}

// players lists the IDs of those whose sockets have been let in.
func (r *registry) players() (ids []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for s := range r.open {
		if s.session.welcome.Load() && s.session.visitor().Player != "" {
			ids = append(ids, s.session.visitor().Player)
		}
	}
	return ids
}

// dismiss ends each socket for which why gives a reason.
func (r *registry) dismiss(why func(*session) error) {
	r.forEach(func(s *socket) func() { return s.dismissal(why(s.session)) })
}

func (r *registry) closeAll() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closing = true
	for s := range r.open {
		r.running.Go(s.sayGoodbye)
	}
}

func (r *registry) wait() {
	r.running.Wait()
	r.parking.close()
}
