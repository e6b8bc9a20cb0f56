package lan

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"time"

	"github.com/pion/logging"
	"github.com/pion/mdns/v2"
	"golang.org/x/net/ipv4"
)

const (
	hostName = "blackjack.local"

	probeTime = 750 * time.Millisecond
)

var mdnsGroup = netip.MustParseAddrPort("224.0.0.251:5353")

// announce answers as hostName on one interface, unless another machine already does.
func announce(ctx context.Context, at candidate) (io.Closer, error) {
	device, err := net.InterfaceByIndex(at.index)
	if err != nil {
		return nil, err
	}
	if err := probe(ctx, device, at.ip); err != nil {
		return nil, err
	}
	// The library cannot say that a record does not exist, so the answers are our own.
	socket, err := listenMDNS()
	if err != nil {
		return nil, err
	}
	err = errors.Join(socket.JoinGroup(device, net.UDPAddrFromAddrPort(mdnsGroup)), socket.SetMulticastInterface(device))
	if err != nil {
		_ = socket.Close()
		return nil, fmt.Errorf("mDNS on %s: %w", device.Name, err)
	}
	return startResponder(socket, at), nil
}

// probe asks for hostName, and fails if the answer is any address but own.
func probe(ctx context.Context, device *net.Interface, own netip.Addr) error {
	socket, err := listenMDNS()
	if err != nil {
		return err
	}
	// The library would otherwise write over the QR code on the terminal.
	silent := &logging.DefaultLoggerFactory{Writer: io.Discard}
	asker, err := mdns.NewServer(socket, nil,
		mdns.WithInterfaces(*device), mdns.WithQueryInterval(probeTime/3), mdns.WithLoggerFactory(silent))
	if err != nil {
		_ = socket.Close()
		return fmt.Errorf("mDNS on %s: %w", device.Name, err)
	}
	defer asker.Close()
	asking, cancel := context.WithTimeout(ctx, probeTime)
	defer cancel()
	if _, owner, err := asker.QueryAddr(asking, hostName); err == nil && owner.Unmap() != own {
		return fmt.Errorf("%s already answers as %s", owner.Unmap(), hostName)
	}
	return ctx.Err()
}

func listenMDNS() (*ipv4.PacketConn, error) {
	// Given a multicast address, Go shares the port with the system's own responder.
	socket, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(mdnsGroup))
	if err != nil {
		return nil, err
	}
	return ipv4.NewPacketConn(socket), nil
}
