package lan

import (
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"
)

// fakeListener claims an address without binding it, and accepts one made-up connection.
type fakeListener struct {
	net.Listener
	addr string
	conn fakeConn
}

type fakeConn struct {
	net.Conn
	from, to string
}

func tcp(addr string) net.Addr { return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(addr)) }

func (l fakeListener) Addr() net.Addr            { return tcp(l.addr) }
func (l fakeListener) Accept() (net.Conn, error) { return l.conn, nil }
func (c fakeConn) RemoteAddr() net.Addr          { return tcp(c.from) }
func (c fakeConn) LocalAddr() net.Addr           { return tcp(c.to) }

var laptop = system{adapters: func() ([]adapter, error) {
	return madeUp("docker0|172.17.0.1", "wlan0|192.168.1.20 fe80::1"), nil
}}

func TestAddresses(t *testing.T) {
	const wifi, docker = "{http://192.168.1.20:21 wlan0 false}", "{http://172.17.0.1:21 docker0 true}"
	for _, c := range []struct{ addr, wish, want string }{
		{"[::]:21", "", "{http://localhost:21 false " + wifi + " [" + docker + "]}"},
		{"[::]:21", "Docker0", docker + " [" + wifi + "]"},
		{"[::]:21", "172.17.0.1", docker + " [" + wifi + "]"},
		{"[::]:21", "10.0.0.9", "{http://10.0.0.9:21  false} [" + wifi},
		{"172.17.0.1:21", "", "{http://172.17.0.1:21 false " + docker + " []}"},
		{"[fd00::2]:21", "", "{http://[fd00::2]:21  false} []"},
		{"127.0.0.1:21", "", "{http://127.0.0.1:21 true {  false} []}"},
		{"127.0.0.1:21", "wlan0", "listens on 127.0.0.1"},
		{"[::]:21", "0.0.0.0", "no guest can reach 0.0.0.0"},
		{"[::]:21", "eth9", `give an IP address or "wlan0" (192.168.1.20) or "docker0"`},
	} {
		n, err := newNetwork(fakeListener{addr: c.addr}, c.wish, laptop)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(n.Addresses())
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s advertising %q: got %s, want %s", c.addr, c.wish, got, c.want)
		}
	}
}

func TestOnlyAnotherDeviceIsAGuest(t *testing.T) {
	for from, want := range map[string]bool{
		"127.0.0.1": false, "[::1]": false, "[::ffff:172.17.0.1]": false, "[fe80::1%wlan0]": false,
		"10.0.0.7":     false, // Ours, but newer than the last look at the interfaces.
		"192.168.1.21": true,
	} {
		n, err := newNetwork(fakeListener{addr: "[::]:21", conn: fakeConn{from: from + ":5000", to: "10.0.0.7:21"}}, "", laptop)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := n.Listener().Accept(); err != nil || n.GuestSeen() != want {
			t.Errorf("from %s: got %t, %v", from, n.GuestSeen(), err)
		}
	}
}

func TestATakenPortMovesUp(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	port := taken.Addr().(*net.TCPAddr).Port
	next, err := ListenFrom(t.Context(), "127.0.0.1", port)
	if err != nil {
		t.Fatal(err)
	}
	defer next.Close()
	if got := next.Addr().(*net.TCPAddr).Port; got <= port || got >= port+portsToTry {
		t.Errorf("with %d taken, got %d", port, got)
	}
}
