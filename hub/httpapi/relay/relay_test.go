package relay

import (
	"fmt"
	"net"
	"testing"

	"github.com/coder/websocket"

	"github.com/blackjack/blackjack/hub/wire"
)

func TestAnActionGoesToTheTableAndAPongToWhoeverPinged(t *testing.T) {
	const stateBytes = 100
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	check(err)
	defer listener.Close()
	go Serve(listener, stateBytes) //nolint:errcheck // It ends with the listener.

	send := func(conn *websocket.Conn, kind wire.CommandType) {
		text, err := wire.Command{Type: kind}.MarshalJSON()
		check(err)
		check(conn.Write(t.Context(), websocket.MessageText, text))
	}
	gets := func(conn *websocket.Conn, bytes int) {
		t.Helper()
		if _, text, err := conn.Read(t.Context()); err != nil || len(text) != bytes {
			t.Fatalf("got %s, %v, want %d bytes", text, err, bytes)
		}
	}
	var seated [2]*websocket.Conn
	for i := range seated {
		seated[i], _, err = websocket.Dial(t.Context(), fmt.Sprintf("ws://%s/ws/1", listener.Addr()), nil) //nolint:bodyclose // Dial closes it.
		check(err)
		defer seated[i].CloseNow() //nolint:errcheck // The test is over.
		send(seated[i], wire.Hello)
		gets(seated[i], stateBytes)
	}
	send(seated[0], wire.Ping)
	gets(seated[0], len(pong))
	send(seated[0], wire.Deal)
	gets(seated[0], stateBytes)
	gets(seated[1], stateBytes)
}
