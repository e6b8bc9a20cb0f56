package session

import (
	"sync"

	"github.com/blackjack/blackjack/hub/wire"
)

const socketsPerDevice = 8

var errTooManySockets = wire.Refuse(wire.TooManySockets, "session.too_many_sockets",
	"This browser has {tables} tables open already. Close a tab.", socketsPerDevice)

// devices counts each device's sockets. The zero value is ready for concurrent use.
type devices struct {
	mu      sync.Mutex
	sockets map[string]int
}

// add refuses one too many: a new tab never evicts an old one.
func (d *devices) add(device string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.sockets == nil {
		d.sockets = map[string]int{}
	}
	if d.sockets[device] >= socketsPerDevice {
		return errTooManySockets
	}
	d.sockets[device]++
	return nil
}

func (d *devices) remove(device string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.sockets[device]--; d.sockets[device] <= 0 {
		delete(d.sockets, device)
	}
}
