package socket

import (
	"bytes"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/blackjack/blackjack/hub/wire"
)

func TestASocketThatNeverSaysHelloIsDismissed(t *testing.T) {
	onBoth(t, func(f *fixture) {
		stranger, guest := f.connect("stranger"), f.welcomed("guest")
		f.pass(helloSweeps)
		stranger.echoes("anything else")
		f.pass(1)
		stranger.isTold(wire.HelloFirst, statusDismissed)
		guest.echoes("still here")
	})
}

func TestAPeerThatAnswersNoPingIsDropped(t *testing.T) {
	onBoth(t, func(f *fixture) {
		deaf := f.welcomed("deaf")
		deaf.ignoresPings = true
		deaf.conn.CloseRead(f.ctx) // It reads on, so no write stalls.
		f.pass(deadSweeps)
		deaf.staysOpen()
		f.pass(1)
		deaf.ends()
		f.until("the socket forgotten", func() bool { return f.registry.Count() == 0 })
	})
}

func TestAQuietPeerThatAnswersPingsStays(t *testing.T) {
	onBoth(t, func(f *fixture) {
		quiet := f.welcomed("quiet")
		quiet.conn.CloseRead(f.ctx) // It reads on, and so answers pings.
		for range 3 {
			f.pass(pingSweeps)
			f.until("the pong heard", func() bool { return quiet.socket.silent.Load() == 0 })
		}
		quiet.staysOpen()
	})
}

func TestASocketWhoseSessionIsOverIsDismissedAtTheNextSweep(t *testing.T) {
	onBoth(t, func(f *fixture) {
		p := f.welcomed("guest")
		p.session.over.Store(new(error(&wire.Error{Code: wire.UnknownTable})))
		f.pass(1)
		p.isTold(wire.UnknownTable, statusDismissed)
	})
}

var tooLargeForTheSystem = strings.Repeat("x", 16*systemBufferBytes)

// stall sends a state that cannot all leave until the peer reads. The call itself must not wait for that.
func (p *peer) stall() {
	p.t.Helper()
	before := p.waitingWrites()
	p.session.out.State([]byte(tooLargeForTheSystem), nil)
	p.until("the backlog being written", func() bool { return p.hasBacklog() && (!p.onTCP || p.waitingWrites() > before) })
}

func TestAPeerThatStopsReadingIsDroppedAndDelaysNobody(t *testing.T) {
	onBoth(t, func(f *fixture) {
		stalled, other := f.welcomed("stalled"), f.welcomed("other")
		stalled.stall()
		f.pass(writeSweeps)
		other.echoes("meanwhile")
		stalled.staysOpen()
		if f.tuned() && !stalled.parked() {
			f.t.Error("the stalled socket is not parked")
		}
		f.pass(1)
		stalled.ends()
		other.echoes("afterwards")
	})
}

func TestASlowReaderGetsEveryMessageAndTheNewestStateAndStays(t *testing.T) {
	onBoth(t, func(f *fixture) {
		slow := f.welcomed("slow")
		for range 3 {
			slow.stall()
			out := slow.session.out
			out.State([]byte("state "), []byte("1"))
			out.State([]byte("state "), []byte("2"))
			out.Message([]byte("error"))
			out.State([]byte("state "), []byte("3"))
			out.State([]byte("state "), []byte("4"))
			f.pass(writeSweeps)
			slow.receives(tooLargeForTheSystem, "state 2", "error", "state 4")
			f.until("the backlog gone", func() bool { return !slow.hasBacklog() })
			slow.echoes("caught up")
		}
	})
}

func TestAPeerThatSendsWithoutReadingIsHeldUpUntilItReads(t *testing.T) {
	onBoth(t, func(f *fixture) {
		p := f.welcomed("talker")
		p.stall()
		for range maxQueued - 1 {
			p.session.out.Message([]byte("error"))
		}
		p.send("last that fits")
		go p.conn.Write(f.ctx, websocket.MessageText, []byte("held up")) //nolint:errcheck // Its echo shows that it was sent.
		f.until("the reader waiting", func() bool {
			stacks := make([]byte, 1<<20)
			return bytes.Contains(stacks[:runtime.Stack(stacks, true)], []byte("waitWhileFull")) && p.queued() == maxQueued
		})
		p.receives(tooLargeForTheSystem)
		p.receives(slices.Repeat([]string{"error"}, maxQueued-1)...)
		p.receives("last that fits", "held up")
	})
}

func (p *peer) queued() int {
	p.socket.out.mu.Lock()
	defer p.socket.out.mu.Unlock()
	return len(p.socket.out.backlog)
}
