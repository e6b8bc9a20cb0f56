package httpapi

import (
	"golang.org/x/time/rate"

	"github.com/blackjack/blackjack/hub/wire"
)

// floodBurst is how many refusals in a rush end a socket, whose peer is plainly not listening.
const floodBurst = 600

var errTooFast = wire.Errorf(wire.TooFast, "A socket can send %d messages a second, or %d at once.", wire.MessageRate, wire.MessageBurst)

// pace limits one socket's messages.
type pace struct {
	messages, refusals *rate.Limiter
}

func newPace() pace { return pace{messages: rate.NewLimiter(wire.MessageRate, wire.MessageBurst)} }

func (p *pace) next() (allowed, flooding bool) {
	if p.messages.Allow() {
		return true, false
	}
	if p.refusals == nil {
		p.refusals = rate.NewLimiter(wire.MessageRate, floodBurst)
	}
	return false, !p.refusals.Allow()
}
