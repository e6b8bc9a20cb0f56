package lan

import (
	"net"
	"testing"
	"time"

	"golang.org/x/net/ipv4"
	"golang.org/x/net/nettest"
)

// loopbackResponder gives a responder, and a socket from which to ask it.
func loopbackResponder(t *testing.T) (*responder, net.Conn) {
	t.Helper()
	device, err := nettest.LoopbackInterface()
	if err != nil {
		t.Fatal(err)
	}
	socket, err := net.ListenPacket("udp4", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	r := startResponder(ipv4.NewPacketConn(socket), candidate{ip: hostIP, index: device.Index})
	t.Cleanup(func() { _ = r.Close() })
	asker, err := net.Dial("udp4", socket.LocalAddr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = asker.Close() })
	return r, asker
}

func expectDenialFirst(t *testing.T, asker net.Conn) {
	t.Helper()
	_ = asker.SetReadDeadline(time.Now().Add(10 * time.Second))
	buffer := make([]byte, largestPacket)
	size, err := asker.Read(buffer)
	want := wireHeader(queryID, authoritativeResponse, 1, 1, 0) + askAAAA + firstName + legacyNSEC
	if got := string(buffer[:size]); got != want {
		t.Errorf("got %q and %v, want %q", got, err, want)
	}
}

func TestTheResponderOutlivesNonsense(t *testing.T) {
	_, asker := loopbackResponder(t)
	for _, packet := range []string{"", "nonsense", wireQuery(askAAAA)} {
		if _, err := asker.Write([]byte(packet)); err != nil {
			t.Fatal(err)
		}
	}
	expectDenialFirst(t, asker)
}

func TestTheResponderIgnoresOnlyAnInterfaceKnownToBeAnother(t *testing.T) {
	r, asker := loopbackResponder(t)
	from := asker.LocalAddr().(*net.UDPAddr).AddrPort()
	r.answer([]byte(wireQuery(askA)), from, &ipv4.ControlMessage{IfIndex: r.at.index + 1})
	r.answer([]byte(wireQuery(askAAAA)), from, nil)
	expectDenialFirst(t, asker)
}
