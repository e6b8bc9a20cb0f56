package lan

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/netip"
	"strings"
	"sync/atomic"
)

// Address is one way to reach the server.
type Address struct {
	URL       string // Such as "http://192.168.1.20:2121".
	Interface string // Empty if the address is not this machine's.
	Virtual   bool   // It seems to belong to a VPN, a container or a virtual machine.
}

// Addresses says where the server can be reached at one moment.
type Addresses struct {
	Local    string  // The URL for a browser on this machine.
	Loopback bool    // Only this machine can ever connect.
	Guest    Address // Zero on loopback, or with no network.
	Others   []Address
}

// Network knows how guests reach a listener. Its methods are safe to call concurrently.
type Network struct {
	listener net.Listener
	bound    netip.Addr
	port     uint16
	wish     string
	system   system

	latest    atomic.Pointer[survey]
	guestSeen atomic.Bool
}

// system is what a Network needs of the machine.
type system struct {
	adapters func() ([]adapter, error)
	announce func(context.Context, candidate) (io.Closer, error)
}

// survey is one look at the machine's interfaces.
type survey struct {
	best   candidate
	others []candidate
	own    []netip.Addr
}

// New finds the address to give the guests of a TCP listener. To override the choice,
// advertise names an interface or an IP address. Nothing is sent until Watch.
func New(listener net.Listener, advertise string) (*Network, error) {
	return newNetwork(listener, advertise, system{readAdapters, announce})
}

func newNetwork(listener net.Listener, wish string, machine system) (*Network, error) {
	n := &Network{
		listener: listener, wish: wish, system: machine,
		bound: ipOf(listener.Addr()), port: listener.Addr().(*net.TCPAddr).AddrPort().Port(),
	}
	n.latest.Store(&survey{})
	if n.bound.IsLoopback() {
		if wish != "" {
			return nil, fmt.Errorf("no guest can reach a server that listens on %s", n.bound)
		}
		return n, nil
	}
	if ip, err := netip.ParseAddr(wish); err == nil && !ip.IsGlobalUnicast() && (!ip.Is4() || !ip.IsLinkLocalUnicast()) {
		return nil, fmt.Errorf("no guest can reach %s", ip)
	}
	if found := n.refresh(); wish != "" && !found.best.ip.IsValid() {
		choices := []string{"an IP address"}
		for _, c := range found.others {
			choices = append(choices, fmt.Sprintf("%q (%s)", c.name, c.ip))
		}
		return nil, fmt.Errorf("%q is not a connected interface that the server listens on: give %s", wish, strings.Join(choices, " or "))
	}
	return n, nil
}

// refresh looks at the interfaces again. If they cannot be read, the last look stands.
func (n *Network) refresh() *survey {
	adapters, err := n.system.adapters()
	if last := n.latest.Load(); err != nil && last.best.ip.IsValid() {
		return last
	}
	ranked := rank(adapters)
	if !n.bound.IsUnspecified() {
		only, _ := choose(ranked, n.bound.String())
		ranked = []candidate{only}
	}
	found := &survey{}
	found.best, found.others = choose(ranked, n.wish)
	for _, a := range adapters {
		found.own = append(found.own, a.addrs...)
	}
	n.latest.Store(found)
	return found
}

// Addresses returns the addresses as last seen.
func (n *Network) Addresses() Addresses {
	found := n.latest.Load()
	all := Addresses{Local: n.url(n.bound.String()), Loopback: n.bound.IsLoopback(), Guest: n.address(found.best)}
	if n.bound.IsUnspecified() {
		all.Local = n.url("localhost")
	}
	for _, c := range found.others {
		all.Others = append(all.Others, n.address(c))
	}
	return all
}

// GuestURL returns the base address for guests, or "" on loopback or with no network.
func (n *Network) GuestURL() string { return n.address(n.latest.Load().best).URL }

func (n *Network) address(c candidate) Address {
	if !c.ip.IsValid() {
		return Address{}
	}
	return Address{URL: n.url(c.ip.String()), Interface: c.name, Virtual: c.kind == virtual}
}

func (n *Network) url(host string) string {
	return "http://" + net.JoinHostPort(host, fmt.Sprint(n.port))
}
