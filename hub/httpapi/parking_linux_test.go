package httpapi

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/sys/unix"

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

func (f *fixture) waitUntilAllAreParked() {
	f.t.Helper()
	stacks := make([]byte, 1<<20)
	f.waitUntil("every socket without its goroutine", func() bool {
		return !bytes.Contains(stacks[:runtime.Stack(stacks, true)], []byte("(*socket).serve"))
	})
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
		_, err := watcher.Wait(f.ctx, func(state wire.State) bool { return len(state.Seats) > seat && state.Seats[seat].Away })
		f.check(err)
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
	const ping, masked = `{"type":"ping"}`, 0x80
	frame := append([]byte{textFrame, masked | byte(len(ping)), 0, 0, 0, 0}, ping...)

	var heard []byte
	sent := 0
	for _, burst := range []int{3, 2, 30} { // The first comes with the handshake, and the last overflows the buffer.
		_, err = raw.Write(append(handshake.Next(handshake.Len()), bytes.Repeat(frame, burst)...))
		f.check(err)
		for sent += burst; bytes.Count(heard, pong) < sent; {
			more := make([]byte, 1024)
			n, err := raw.Read(more)
			f.check(err)
			heard = append(heard, more[:n]...)
		}
		f.waitUntilAllAreParked()
	}
}

// admitted is a socket that reads the file, with no session behind it.
func (f *fixture) admitted(p *parking, file *os.File) *socket {
	f.t.Helper()
	s := &socket{unread: bufio.NewReader(file)}
	var err error
	s.out.eager.conn, err = file.SyscallConn()
	f.check(err)
	p.admit(s)
	return s
}

func (f *fixture) pipe() (reader, writer *os.File) {
	f.t.Helper()
	reader, writer, err := os.Pipe()
	f.check(err)
	f.t.Cleanup(func() { f.check(errors.Join(reader.Close(), writer.Close())) })
	return reader, writer
}

func newParking(t *testing.T) (*fixture, *parking) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	p := &parking{}
	t.Cleanup(p.close)
	return &fixture{t: t, ctx: ctx}, p
}

func TestASocketKeepsItsGoroutineIfItIsClosingOrCannotBeWatched(t *testing.T) {
	f, p := newParking(t)
	reader, _ := f.pipe()
	idle := f.admitted(p, reader)
	if !idle.park() {
		t.Error("an idle socket did not park")
	}
	if idle.closing = true; idle.park() {
		t.Error("a closing socket parked")
	}
	null, err := os.Open(os.DevNull) // epoll refuses it.
	f.check(err)
	defer null.Close()
	if f.admitted(p, null).park() {
		t.Error("a socket parked where nothing would wake it")
	}
}

func TestParkingLetsGoOfASocketThatEnded(t *testing.T) {
	f, p := newParking(t)
	reader, _ := f.pipe()
	if p.forget(f.admitted(p, reader)); len(p.sockets) != 0 {
		t.Errorf("%d sockets are still held", len(p.sockets))
	}
}

func TestParkingTakesUpMoreArrivalsThanOneWaitReturns(t *testing.T) {
	f, p := newParking(t)
	writers := make([]*os.File, 3*arrivalsPerWait+1)
	for i := range writers {
		var reader *os.File
		if reader, writers[i] = f.pipe(); !f.admitted(p, reader).place.watch() {
			t.Fatal("a pipe cannot be watched")
		}
	}
	p.mu.Lock() // Arrivals pile up meanwhile.
	var failed error
	for _, writer := range writers {
		_, err := writer.WriteString("x")
		failed = errors.Join(failed, err)
	}
	p.mu.Unlock()
	f.check(failed)
	f.waitUntil("every arrival taken up", func() bool {
		waiting, err := unix.Poll([]unix.PollFd{{Fd: int32(p.fd), Events: unix.POLLIN}}, 0)
		return err == nil && waiting == 0
	})
}
