package socket

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"
	"testing/synctest"
)

func framed(texts ...string) (frames []byte) {
	for _, text := range texts {
		frames = append(appendHeader(frames, len(text)), text...)
	}
	return frames
}

func TestFrameHeadersAreThoseOfTheStandard(t *testing.T) {
	for length, want := range map[int]string{5: "8105", 125: "817d", 126: "817e007e", 65535: "817effff", 65536: "817f0000000000010000"} {
		if got := fmt.Sprintf("%x", appendHeader(nil, length)); got != want {
			t.Errorf("%d bytes: got %s, want %s", length, got, want)
		}
	}
}

// onPipe gives a scene an outbox whose first message is stuck on its way.
func onPipe(t *testing.T, scene func(o *outbox, peer net.Conn)) {
	synctest.Test(t, func(*testing.T) {
		raw, peer := net.Pipe()
		defer peer.Close()
		o := &outbox{}
		o.open(raw, func() {})
		o.Message([]byte("first"))
		synctest.Wait()
		scene(o, peer)
	})
}

func expect(t *testing.T, peer net.Conn, want []byte) {
	t.Helper()
	got := make([]byte, len(want))
	if _, err := io.ReadFull(peer, got); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %.100q, %v, want %.100q", got, err, want)
	}
}

func TestOutboxKeepsEveryMessageAndTheNewestStateBetween(t *testing.T) {
	onPipe(t, func(o *outbox, peer net.Conn) {
		state := func(n string) { o.State([]byte("state "), []byte(n)) }
		state("1")
		state("2")
		o.Message([]byte("error 3"))
		o.Message([]byte("error 4"))
		state("5")
		state("6")
		expect(t, peer, framed("first", "state 2", "error 3", "error 4", "state 6"))
	})
}

func TestAFullOutboxHoldsUpItsReaderButNoSender(t *testing.T) {
	for _, free := range []func(net.Conn){func(peer net.Conn) { go io.Copy(io.Discard, peer) }, func(peer net.Conn) { peer.Close() }} { //nolint:errcheck // It ends with the pipe.
		onPipe(t, func(o *outbox, peer net.Conn) {
			for range maxQueued {
				o.Message([]byte("error"))
			}
			resumed := make(chan bool, 1)
			go func() {
				o.waitWhileFull()
				resumed <- true
			}()
			o.State([]byte("state"), []byte("}"))
			if synctest.Wait(); len(resumed) > 0 {
				t.Error("the reader did not wait")
			}
			free(peer)
			<-resumed
		})
	}
}

func TestAStateThatWasHalfSentIsFinished(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	peer, _ := net.Dial("tcp", listener.Addr().String())
	raw, _ := listener.Accept()
	defer peer.Close()
	defer raw.Close()
	o, large := &outbox{}, strings.Repeat("more than the system takes at once ", 500_000)
	o.open(raw, func() {})
	o.State([]byte(large), []byte("1"))
	o.Message([]byte("error"))
	o.State([]byte("state "), []byte("2"))
	o.State([]byte("state "), []byte("3"))
	expect(t, peer, framed(large+"1", "error", "state 3"))
}

// Only the socket can end itself, since a parked one has no reader to notice a closed connection.
func TestAFailedWriteEndsTheSocketByItsOwnMeans(t *testing.T) {
	onPipe(t, func(o *outbox, peer net.Conn) {
		told := 0
		o.mu.Lock()
		o.broken = func() { told++ }
		o.mu.Unlock()
		peer.Close()
		synctest.Wait()
		o.Message([]byte("too late"))
		if synctest.Wait(); told != 1 {
			t.Errorf("the socket was told %d times", told)
		}
	})
}
