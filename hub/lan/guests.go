package lan

import (
	"net"
	"net/netip"
	"slices"
)

// GuestSeen reports whether another device has ever connected through Listener.
func (n *Network) GuestSeen() bool { return n.guestSeen.Load() }

// Listener returns the listener to serve on, so that GuestSeen learns of connections.
func (n *Network) Listener() net.Listener { return watchedListener{n.listener, n} }

func (n *Network) noteConnection(from, to netip.Addr) {
	if !from.IsLoopback() && from != to && !slices.Contains(n.latest.Load().own, from) {
		n.guestSeen.Store(true)
	}
}

// watchedListener tells a Network of each connection.
type watchedListener struct {
	net.Listener
	network *Network
}

func (l watchedListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err == nil {
		l.network.noteConnection(ipOf(conn.RemoteAddr()), ipOf(conn.LocalAddr()))
	}
	return conn, err
}

func ipOf(addr net.Addr) netip.Addr {
	tcp, _ := addr.(*net.TCPAddr)
	return tcp.AddrPort().Addr().Unmap().WithZone("")
}
