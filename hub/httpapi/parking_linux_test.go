package httpapi

import (
	"bytes"
	"fmt"
	"net"
	"net/http"
	"runtime"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/blackjack/blackjack/hub/wire"
)

func (f *fixture) waitUntil(what string, holds func() bool) {
	f.t.Helper()
	for !holds() {
		if f.ctx.Err() != nil {
			f.t.Fatalf("never saw %s", what)
		}
		runtime.Gosched()
	}
}

func aSocketHasAGoroutine() bool {
	stacks := make([]byte, 1<<20)
	return bytes.Contains(stacks[:runtime.Stack(stacks, true)], []byte("(*socket).serve"))
}

func (f *fixture) waitUntilAllAreParked() {
	f.t.Helper()
	f.waitUntil("every socket without its goroutine", func() bool { return !aSocketHasAGoroutine() })
}

func TestASocketParksAfterItsFirstMessage(t *testing.T) {
	f := newFixture(t)
	s := f.dial()
	f.waitUntil("a new socket's goroutine", aSocketHasAGoroutine)
	s.send(`{"type":"ping"}`)
	f.waitUntilAllAreParked()
}

func TestAParkedSocketWakesForACommandAndForItsEnd(t *testing.T) {
	f := newFixture(t)
	watcher := f.join(f.newClient(), "Watcher")
	for seat, end := range []func(*websocket.Conn){
		func(conn *websocket.Conn) { _ = conn.CloseNow() },
		func(conn *websocket.Conn) { f.check(conn.Close(websocket.StatusNormalClosure, "")) },
	} {
		s, _ := f.hello(f.newClient().Device)
		f.waitUntilAllAreParked()
		s.send(fmt.Sprintf(`{"type":"sit","id":1,"seat":%d}`, seat))
		s.wait(func(state wire.State) bool { return state.You.Ack == 1 })
		f.waitUntilAllAreParked()
		end(s.conn)
		f.wait(watcher, func(state wire.State) bool { return len(state.Seats) > seat && state.Seats[seat].Away })
	}
}

func TestAParkedSocketThatTheServerClosesIsForgotten(t *testing.T) {
	f := newFixture(t)
	s, _ := f.hello(f.newClient().Device)
	f.waitUntilAllAreParked()
	go f.stop()
	s.endsWith(websocket.StatusGoingAway)
	f.stop() // It waits for every socket.
}

// The system has nothing more to tell of a message that came in with the one before.
func TestMessagesThatArriveTogetherAreAllAnswered(t *testing.T) {
	f := newFixture(t)
	raw, err := net.Dial("tcp", strings.TrimPrefix(f.url, "http://"))
	f.check(err)
	defer raw.Close()
	deadline, _ := f.ctx.Deadline()
	f.check(raw.SetDeadline(deadline))
	request, err := http.NewRequestWithContext(f.ctx, http.MethodGet, f.url+"/ws/"+f.code, nil)
	f.check(err)
	request.Header = http.Header{
		"Connection": {"Upgrade"}, "Upgrade": {"websocket"},
		"Sec-Websocket-Version": {"13"}, "Sec-Websocket-Key": {"AAAAAAAAAAAAAAAAAAAAAA=="},
	}
	var handshake bytes.Buffer
	f.check(request.Write(&handshake))
	const pong = `{"type":"pong"}`
	ping := maskedFrames(`{"type":"ping"}`)

	var heard []byte
	sent := 0
	for _, burst := range []int{3, 2, 30} { // The first comes with the handshake, and the last overflows the buffer.
		_, err = raw.Write(append(handshake.Next(handshake.Len()), bytes.Repeat(ping, burst)...))
		f.check(err)
		for sent += burst; bytes.Count(heard, []byte(pong)) < sent; {
			more := make([]byte, 1024)
			n, err := raw.Read(more)
			f.check(err)
			heard = append(heard, more[:n]...)
		}
		f.waitUntilAllAreParked()
	}
}
