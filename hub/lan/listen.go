package lan

import (
	"context"
	"fmt"
	"net"
	"strconv"
)

const portsToTry = 20

// ListenFrom listens on the first free TCP port from port upwards.
func ListenFrom(ctx context.Context, host string, port int) (net.Listener, error) {
	var first error
	for next := port; next < port+portsToTry; next++ {
		// Any failure moves on, since Windows reports its reserved ports as forbidden, not taken.
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(host, strconv.Itoa(next)))
		if err == nil {
			return listener, nil
		}
		if first == nil {
			first = err
		}
	}
	return nil, fmt.Errorf("no free port from %d to %d: %w", port, port+portsToTry-1, first)
}
