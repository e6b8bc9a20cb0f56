package bench

import (
	"time"

	"github.com/blackjack/blackjack/hub/client"
)

type kind int

const (
	plainAction kind = iota // shown without waiting for the disk
	dealAction
	settleAction
	pausedAction
	kinds
)

// sample is what one player sent in one go, timed from the moment it was due until the seventh socket had its state.
type sample struct {
	kind    kind
	took    time.Duration
	actions int
	// states and bytes are those of all seven sockets.
	states, bytes int
	// inPlay is set where the state had cards on the table.
	inPlay bool
}

func (s *sample) count(before, after client.Traffic) {
	s.states, s.bytes = s.states+after.States-before.States, s.bytes+after.Bytes-before.Bytes
}

// classify goes by what the sample's commands did to the table.
func (s *sample) classify(before, after glance) {
	switch s.inPlay = !after.betting(); {
	case after.round != before.round:
		s.kind = settleAction
	case before.betting() && s.inPlay:
		s.kind = dealAction
	}
}
