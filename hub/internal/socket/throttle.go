package socket

import (
	"golang.org/x/time/rate"

	"github.com/blackjack/blackjack/hub/wire"
)

// floodBurst is how many refusals in a rush end a socket, whose peer is plainly not listening.
const floodBurst = 600

var errTooFast = wire.Refuse(wire.TooFast, "socket.too_fast",
	"A socket can send {rate} messages a second, or {burst} at once.", wire.MessageRate, wire.MessageBurst)

// throttle limits one socket's messages.
type throttle struct {
	messages, refusals *rate.Limiter
}

func newThrottle() throttle {
	return throttle{messages: rate.NewLimiter(wire.MessageRate, wire.MessageBurst)}
}

func (t *throttle) next() (allowed, flooding bool) {
	if t.messages.Allow() {
		return true, false
	}
	if t.refusals == nil {
		t.refusals = rate.NewLimiter(wire.MessageRate, floodBurst)
	}
	return false, !t.refusals.Allow()
}
