package socket

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/coder/websocket"

	"github.com/blackjack/blackjack/hub/wire"
)

func TestAnOversizedMessageEndsTheSocket(t *testing.T) {
	onBoth(t, func(f *fixture) {
		p := f.connect("guest")
		p.echoes(strings.Repeat("x", maxMessageBytes))
		go p.conn.Write(f.ctx, websocket.MessageText, make([]byte, maxMessageBytes+1)) //nolint:errcheck // The answer shows that it was sent.
		p.isTold(wire.TooLarge, websocket.StatusMessageTooBig)
	})
}

func TestAMessageOverTheRateIsRefusedAndNotReceived(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := onPipes(t).connect("guest")
		for range wire.MessageBurst {
			p.echoes("in time")
		}
		p.send("hello")
		p.receives("refused hello")
	})
}

func TestASessionIsToldOfMoreThatCameWithAMessage(t *testing.T) {
	onBoth(t, func(f *fixture) {
		p := f.welcomed("guest")
		masked := func(letter byte) []byte { return []byte{textFrame, 0x81, 0, 0, 0, 0, letter} }
		_, err := p.raw.Write(slices.Concat(masked('a'), masked('b'), masked('c')))
		f.check(err)
		p.receives("a", "b", "c")
		if followed := p.session.followed.Load(); followed != 2 {
			f.t.Errorf("%d messages had more behind them", followed)
		}
	})
}

func TestDismissingEndsOnlyTheChosenSockets(t *testing.T) {
	onBoth(t, func(f *fixture) {
		rude, kind := f.welcomed("rude"), f.welcomed("kind")
		for range 2 { // It is told once.
			f.registry.Dismiss(func(s Session) error {
				if s != rude.session {
					return nil
				}
				return &wire.Error{Code: wire.Kicked}
			})
		}
		rude.isTold(wire.Kicked, statusDismissed)
		kind.echoes("still here")
	})
}

func TestAPeerThatHangsUpEndsItsSession(t *testing.T) {
	onBoth(t, func(f *fixture) {
		p := f.welcomed("guest")
		f.check(p.conn.CloseNow())
		p.ends()
	})
}

func TestClosingSaysGoodbye(t *testing.T) {
	onBoth(t, func(f *fixture) {
		p := f.welcomed("guest")
		f.registry.Close()
		p.closesWith(websocket.StatusGoingAway)
	})
}

func TestClosingOutlastsAPeerThatHasStoppedReading(t *testing.T) {
	onBoth(t, func(f *fixture) {
		p := f.welcomed("stalled")
		p.stall()
		f.registry.Close()
		f.pass(int(closeTime / sweepEvery)) // On TCP the socket's own timer is waited for instead.
		p.ends()
	})
}
