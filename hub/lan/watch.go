package lan

import (
	"context"
	"time"
)

const (
	pollTime   = 3 * time.Second
	lonelyTime = time.Minute
)

// Events hears what Watch finds, on Watch's goroutine.
type Events interface {
	// Moved follows a change of the guests' address, or the loss of the network.
	Moved(Addresses)
	// Named gives the URL that now works by mDNS.
	Named(url string)
	// Unnamed says why the current address has no name. The numeric one still works.
	Unnamed(error)
	// Lonely follows a minute at one address, if no guest has ever connected.
	Lonely(Addresses)
}

// Watch answers mDNS and follows changes of address until ctx ends.
// On loopback it returns at once, having announced nothing.
func (n *Network) Watch(ctx context.Context, events Events) {
	if n.bound.IsLoopback() {
		return
	}
	for ctx.Err() == nil {
		if n.stayAt(ctx, n.latest.Load().best, events) {
			events.Moved(n.Addresses())
		}
	}
}

// stayAt does the work of one address, until another replaces it or ctx ends.
func (n *Network) stayAt(ctx context.Context, at candidate, events Events) (moved bool) {
	var lonely <-chan time.Time
	if at.ip.IsValid() {
		lonely = time.After(lonelyTime)
	}
	if at.index != 0 {
		if responder, err := n.system.announce(ctx, at); err == nil {
			defer responder.Close()
			events.Named(n.url(hostName))
		} else if ctx.Err() == nil {
			events.Unnamed(err)
		}
	}
	poll := time.NewTicker(pollTime)
	defer poll.Stop()
	for {
		select {
		case <-ctx.Done():
			return false
		case <-poll.C:
			if n.refresh().best != at {
				return true
			}
		case <-lonely:
			if !n.GuestSeen() {
				events.Lonely(n.Addresses())
			}
		}
	}
}
