package httpapi

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/blackjack/blackjack/hub/wire"
)

// What a client can count on, stated apart from the code that keeps to it.
const (
	maxMessageBytes        = 4 << 10
	floodBurst             = 600
	guessEvery, guessBurst = 10 * time.Second, 5
	statusDismissed        = 4000
)

func TestASocketHasSixtyMessagesAtOnceAndThirtyASecond(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		s, _ := f.hello("")
		s.pace.SetLimit(rate.Inf)
		time.Sleep(time.Second)
		answered := func() (n int) {
			for ; ; n++ {
				if s.send(`{"type":"ping"}`); s.read().Code == wire.TooFast {
					return n
				}
			}
		}
		burst := answered()
		time.Sleep(time.Second)
		if later := answered(); burst != 60 || later != 30 {
			f.t.Errorf("got %d at once and %d a second later", burst, later)
		}
		for range floodBurst - 1 {
			answered()
		}
		s.send(`{"type":"ping"}`)
		s.next(wire.TypeError)
		s.endsWith(websocket.StatusPolicyViolation)
	})
}

func TestADeviceHasEightSocketsAndNoTabEvictsAnother(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		ada := f.newClient()
		first := f.join(ada, "")
		for range 6 {
			f.join(ada, "")
		}
		eighth := f.join(ada, "")
		if _, err := ada.Join(f.ctx, f.code, ""); wire.AsError(err).Code != wire.TooManySockets {
			f.t.Errorf("a ninth socket: %v", err)
		}
		f.do(first, sit(0))
		f.join(f.newClient(), "")
		eighth.Close()
		synctest.Wait()
		f.join(ada, "")
	})
}

func TestAFullServerSaysSo(t *testing.T) {
	inFakeTime(t, Options{MaxSockets: 2}, func(f *fixture) {
		first := f.join(f.newClient(), "")
		f.join(f.newClient(), "")
		if _, got := f.handshake(f.code, nil); got.status != http.StatusServiceUnavailable || !strings.Contains(got.body, "server_full") {
			f.t.Errorf("got %+v", got)
		}
		first.Close()
		synctest.Wait()
		f.join(f.newClient(), "")
	})
}

func TestASocketThatNeverSaysHelloIsSentAway(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		s, began := f.dial(), time.Now()
		if got := s.next(wire.TypeError); got.Code != wire.HelloFirst || time.Since(began) != 11*time.Second {
			f.t.Errorf("got %+v after %v", got, time.Since(began))
		}
		s.endsWith(statusDismissed)
	})
}

func TestAPeerThatStopsReadingIsDroppedAndDelaysNobody(t *testing.T) {
	for name, c := range map[string]struct {
		bets   int
		within time.Duration
	}{"with a state to take": {20, 11 * time.Second}, "with nothing to take": {0, 26 * time.Second}} {
		inFakeTime(t, Options{}, func(f *fixture) {
			bob := f.join(f.newClient(), "Bob")
			f.do(bob, sit(1))
			stalled, _ := f.hello(f.newClient().Device)
			stalled.send(`{"type":"sit","id":1,"seat":0}`)
			stalled.next(wire.TypeState)
			began := time.Now()
			for i := range c.bets {
				f.do(bob, bet(1, 1, 10*(i+1)))
			}
			if waited := time.Since(began); waited > 0 {
				f.t.Errorf("%s: Bob waited %v", name, waited)
			}
			pass(c.within)
			if seats := bob.State().Seats; !seats[0].Away || seats[1].Away {
				f.t.Errorf("%s: the seats are %+v", name, seats)
			}
			time.Sleep(time.Minute)
			f.do(bob, bet(1, 1, 10)) // A quiet peer that answers pings stays.
		})
	}
}

func TestAPeerThatAnswersNoPingIsDropped(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		deaf := &websocket.DialOptions{HTTPClient: f.http, OnPingReceived: func(context.Context, []byte) bool { return false }}
		conn, _, err := websocket.Dial(f.ctx, f.url+"/ws/"+f.code, deaf) //nolint:bodyclose // Dial closes it.
		f.check(err)
		began := time.Now()
		for err = conn.Write(f.ctx, websocket.MessageText, []byte(`{"type":"hello"}`)); err == nil; {
			_, _, err = conn.Read(f.ctx)
		}
		if lasted := time.Since(began); lasted != 26*time.Second {
			f.t.Errorf("it lasted %v", lasted)
		}
	})
}

func TestPingsCountAsMessages(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		s := f.dial()
		s.conn.CloseRead(f.ctx)
		answered := 0
		for answered < 100 && s.conn.Ping(f.ctx) == nil {
			answered++
		}
		if answered != wire.MessageBurst {
			f.t.Errorf("%d pings were answered", answered)
		}
	})
}

func TestAVisitorCannotFillTheStoreWithLinks(t *testing.T) {
	f := newFixture(t)
	if got := f.request(linkCodeRoute, "", bearer(f.newClient())); got.status != http.StatusNotFound {
		t.Errorf("got %+v", got)
	}
}

func TestAHostThatNoNameCouldBeIsRefused(t *testing.T) {
	f := newFixture(t)
	f.answers("GET /api/party/qr.svg", "", headers{"Host": strings.Repeat("a", maxHostBytes)}, "")
	for _, route := range []string{"GET /api/party/qr.svg", "GET /api/tournament/qr.svg", "GET /api/tables/" + f.code + "/qr.svg"} {
		f.answers(route, "", headers{"Host": strings.Repeat("a", 5000)}, wire.BadMessage)
	}
}
