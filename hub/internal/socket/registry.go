package socket

import (
	"log/slog"
	"sync"

	"github.com/blackjack/blackjack/hub/wire"
)

var errServerFull = wire.Refuse(wire.ServerFull, "socket.server_full", "The server has as many connections as it can take. Try again soon.")

// Config is what a server's sockets share.
type Config struct {
	// Limit is how many may be open at once.
	Limit int
	// Origins may open one, beside the origin that a request's Host names.
	Origins []string
	Log     *slog.Logger
}

// Registry holds a server's open sockets, which http.Server neither closes nor waits for. It is safe for concurrent use.
type Registry struct {
	config  Config
	running sync.WaitGroup
	parking parking

	mu      sync.Mutex
	open    map[*socket]struct{}
	closing bool
}

// NewRegistry returns one whose sockets have no deadlines until [Registry.Start].
func NewRegistry(config Config) *Registry {
	return &Registry{config: config, open: map[*socket]struct{}{}}
}

// Count is how many sockets are open.
func (r *Registry) Count() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.open)
}

// Full reports whether another would be refused.
func (r *Registry) Full() bool { return r.Count() >= r.config.Limit }

// Sessions lists those of the open sockets, in no order.
func (r *Registry) Sessions() (sessions []Session) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for s := range r.open {
		sessions = append(sessions, s.session)
	}
	return sessions
}

// Dismiss begins to end each socket for which why gives a reason, and tells its peer that reason. Why must not wait.
func (r *Registry) Dismiss(why func(Session) error) {
	r.forEach(func(s *socket) func() { return s.dismissal(why(s.session)) })
}

// Close begins to end every socket, and turns away any more.
func (r *Registry) Close() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closing = true
	for s := range r.open {
		r.running.Go(s.sayGoodbye)
	}
}

// Wait returns once every session has ended. Call it after Close, and after the context of Start has ended.
func (r *Registry) Wait() {
	r.running.Wait()
	r.parking.close()
}

// run serves a socket until it calls remove, or turns it away.
func (r *Registry) run(s *socket) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.closing:
		s.drop()
	case len(r.open) >= r.config.Limit:
		r.running.Go(func() { s.dismiss(errServerFull) })
	default:
		r.open[s] = struct{}{}
		r.running.Add(1)
		r.parking.admit(s)
		go s.serve()
	}
}

func (r *Registry) remove(s *socket) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.open, s)
	r.parking.forget(s)
	r.running.Done()
}

// forEach starts the work that choose gives for a socket, if any, on a goroutine of its own.
func (r *Registry) forEach(choose func(*socket) func()) {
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
