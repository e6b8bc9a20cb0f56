package httpapi

import "sync"

// registry tracks open sockets, which http.Server neither closes nor waits for.
type registry struct {
	running sync.WaitGroup

	mu      sync.Mutex
	open    map[*socket]struct{}
	closing bool
}

// run serves a socket on a goroutine of its own, unless the server is stopping.
func (r *registry) run(s *socket, serve func()) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closing {
		return false
	}
	if r.open == nil {
		r.open = map[*socket]struct{}{}
	}
	r.open[s] = struct{}{}
	r.running.Go(func() {
		serve()
		r.mu.Lock()
		defer r.mu.Unlock()
		delete(r.open, s)
	})
	return true
}

func (r *registry) closeAll() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.closing = true
	for s := range r.open {
		r.running.Go(s.sayGoodbye)
	}
}

func (r *registry) wait() { r.running.Wait() }

// dismiss ends each socket for which why gives a reason.
func (r *registry) dismiss(why func(*session) error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for s := range r.open {
		if err := why(s.session); err != nil && !r.closing {
			r.running.Go(func() { s.dismiss(err) })
		}
	}
}
