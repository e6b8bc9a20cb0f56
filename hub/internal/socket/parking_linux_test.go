package socket

import (
	"bufio"
	"errors"
	"os"
	"testing"

	"golang.org/x/sys/unix"
)

// admitted is a socket that reads the file, with no session behind it.
func (f *fixture) admitted(p *parking, file *os.File) *socket {
	f.t.Helper()
	s := &socket{unread: bufio.NewReader(file)}
	var err error
	s.out.direct.conn, err = file.SyscallConn()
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
	f := onTCP(t)
	return f, &f.registry.parking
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
		if reader, writers[i] = f.pipe(); !f.admitted(p, reader).slot.watch() {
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
	f.until("every arrival taken up", func() bool {
		waiting, err := unix.Poll([]unix.PollFd{{Fd: int32(p.fd), Events: unix.POLLIN}}, 0)
		return err == nil && waiting == 0
	})
}
