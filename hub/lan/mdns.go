package lan

import (
	"context"
	"fmt"
	"io"
	"net"
	"time"

	"github.com/pion/logging"
	"github.com/pion/mdns/v2"
	"golang.org/x/net/dns/dnsmessage"
	"golang.org/x/net/ipv4"
)

const (
	hostName = "blackjack.local"

	probeTime = 750 * time.Millisecond
	// Short, so that phones soon forget an address that the laptop has left.
	answerSeconds = 30
)

// announce answers as hostName on one interface, unless another machine already does.
func announce(ctx context.Context, at candidate) (io.Closer, error) {
	// The library does not detect conflicts, so ask before answering.
	probe, err := openMDNS(at, mdns.WithQueryInterval(probeTime/3))
	if err != nil {
		return nil, err
	}
	asking, cancel := context.WithTimeout(ctx, probeTime)
	defer cancel()
	_, owner, err := probe.QueryAddr(asking, hostName)
	_ = probe.Close() // Its one question is over either way.
	if err == nil && owner.Unmap() != at.ip {
		return nil, fmt.Errorf("%s already answers as %s", owner.Unmap(), hostName)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return openMDNS(at, mdns.WithLocalNames(hostName), mdns.WithLocalAddress(at.ip.AsSlice()),
		mdns.WithRecordTypes(dnsmessage.TypeA), mdns.WithResponseTTL(answerSeconds))
}

func openMDNS(at candidate, options ...mdns.ServerOption) (*mdns.Conn, error) {
	device, err := net.InterfaceByIndex(at.index)
	if err != nil {
		return nil, err
	}
	// Given a multicast address, Go shares the port with the system's own responder.
	socket, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(224, 0, 0, 251), Port: 5353})
	if err != nil {
		return nil, err
	}
	// The library would otherwise write over the QR code on the terminal.
	silent := &logging.DefaultLoggerFactory{Writer: io.Discard}
	conn, err := mdns.NewServer(ipv4.NewPacketConn(socket), nil,
		append(options, mdns.WithInterfaces(*device), mdns.WithLoggerFactory(silent))...)
	if err != nil {
		_ = socket.Close()
		return nil, fmt.Errorf("mDNS on %s: %w", at.name, err)
	}
	return conn, nil
}
