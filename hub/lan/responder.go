package lan

import (
	"errors"
	"net"
	"net/netip"

	"golang.org/x/net/ipv4"
)

const (
	// Both are RFC 6762's, from sections 17 and 11.
	largestPacket = 9000
	hopLimit      = 255
)

// responder answers the queries that reach a socket on one interface, until it is closed.
type responder struct {
	socket *ipv4.PacketConn
	at     candidate
	done   chan struct{}
}

// startResponder takes over the socket.
func startResponder(socket *ipv4.PacketConn, at candidate) *responder {
	// Windows has no control messages, but gives a socket only the multicast of the interface that it joined.
	_ = socket.SetControlMessage(ipv4.FlagInterface|ipv4.FlagDst, true)
	// Only old resolvers check the limit, so answering matters more than setting it.
	_ = socket.SetTTL(hopLimit)
	_ = socket.SetMulticastTTL(hopLimit)
	r := &responder{socket: socket, at: at, done: make(chan struct{})}
	go r.serve()
	return r
}

func (r *responder) Close() error {
	err := r.socket.Close()
	<-r.done
	return err
}

func (r *responder) serve() {
	defer close(r.done)
	buffer := make([]byte, largestPacket)
	for {
		size, arrival, source, err := r.socket.ReadFrom(buffer)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		// Any other error belongs to one packet, as when Windows finds it too long.
		if from, ok := source.(*net.UDPAddr); ok && err == nil {
			r.answer(buffer[:size], from.AddrPort(), arrival)
		}
	}
}

// answer replies to one packet. Its arrival is nil where the system does not tell.
func (r *responder) answer(packet []byte, from netip.AddrPort, arrival *ipv4.ControlMessage) {
	if arrival != nil && arrival.IfIndex != r.at.index {
		return
	}
	in := datagram{packet: packet, from: from, direct: arrival != nil && !arrival.Dst.IsMulticast()}
	if out, to := reply(r.at.ip, in); out != nil {
		_, _ = r.socket.WriteTo(out, nil, net.UDPAddrFromAddrPort(to)) // The asker repeats a question that gets no answer.
	}
}
