package httpapi

import (
	"encoding/json"
	"io"
	"net/http"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/blackjack/blackjack/hub/wire"
)

// rawSocket sends text as it is, which the Go client cannot.
type rawSocket struct {
	f     *fixture
	conn  *websocket.Conn
	heard []string
	pace  *rate.Limiter
}

// message is any of the server's messages.
type message struct {
	wire.State
	ID      int       `json:"id"`
	Code    wire.Code `json:"code"`
	Message string    `json:"message"`
}

// handshake asks for gzip as browsers do, since compressing the route would break the upgrade.
func (f *fixture) handshake(code string, header headers) (*websocket.Conn, reply) {
	f.t.Helper()
	options := &websocket.DialOptions{HTTPClient: f.http, HTTPHeader: http.Header{"Accept-Encoding": {"gzip"}}}
	for name, value := range header {
		options.HTTPHeader.Set(name, value)
	}
	conn, response, err := websocket.Dial(f.ctx, f.url+"/ws/"+code, options) //nolint:bodyclose // Dial closes it.
	if response == nil {
		f.t.Fatal(err)
	}
	if err != nil {
		body, _ := io.ReadAll(response.Body)
		return nil, reply{response.StatusCode, response.Header, string(body)}
	}
	f.t.Cleanup(func() { _ = conn.CloseNow() })
	return conn, reply{status: response.StatusCode}
}

func (f *fixture) dial() *rawSocket {
	f.t.Helper()
	conn, answer := f.handshake(f.code, nil)
	if conn == nil {
		f.t.Fatalf("handshake: %+v", answer)
	}
	return &rawSocket{f: f, conn: conn, pace: rate.NewLimiter(wire.MessageRate-1, wire.MessageBurst/2)}
}

func (f *fixture) hello(device string) (*rawSocket, wire.State) {
	f.t.Helper()
	s := f.dial()
	s.send(`{"type":"hello","device":"` + device + `"}`)
	return s, s.next(wire.TypeState).State
}

func (s *rawSocket) send(texts ...string) {
	s.f.t.Helper()
	for _, text := range texts {
		s.f.check(s.pace.Wait(s.f.ctx))
		s.f.check(s.conn.Write(s.f.ctx, websocket.MessageText, []byte(text)))
	}
}

func (s *rawSocket) read() (m message) {
	s.f.t.Helper()
	_, text, err := s.conn.Read(s.f.ctx)
	s.f.check(err)
	s.f.check(json.Unmarshal(text, &m))
	s.heard = append(s.heard, string(text))
	return m
}

// next passes over states on its way to a message of that type.
func (s *rawSocket) next(kind string) message {
	s.f.t.Helper()
	for {
		if m := s.read(); m.Type == kind {
			return m
		} else if m.Type != wire.TypeState {
			s.f.t.Fatalf("got %s, want a message of type %s", s.heard[len(s.heard)-1], kind)
		}
	}
}

func (s *rawSocket) wait(until func(wire.State) bool) wire.State {
	s.f.t.Helper()
	for {
		if m := s.next(wire.TypeState); until(m.State) {
			return m.State
		}
	}
}

func (s *rawSocket) endsWith(want websocket.StatusCode) {
	s.f.t.Helper()
	if _, text, err := s.conn.Read(s.f.ctx); websocket.CloseStatus(err) != want {
		s.f.t.Errorf("got %s, %v, want close code %d", text, err, want)
	}
}

func (s *rawSocket) isDismissed(want wire.Code) {
	s.f.t.Helper()
	got := s.next(wire.TypeError).Code
	var err error
	for err == nil {
		_, _, err = s.conn.Read(s.f.ctx)
	}
	if got != want || websocket.CloseStatus(err) != statusDismissed {
		s.f.t.Fatalf("got %s and %v, want a dismissal with %s", got, err, want)
	}
}

// freshState is the table as a new tab of that device finds it, less the running clock.
func (f *fixture) freshState(device string) wire.State {
	f.t.Helper()
	tab, state := f.hello(device)
	_ = tab.conn.CloseNow()
	state.TimeLeftMS = 0
	return state
}

// maskedFrames frames short texts, under a mask of zeros.
func maskedFrames(texts ...string) (frames []byte) {
	const textFrame, masked = 0x81, 0x80
	for _, text := range texts {
		frames = append(append(frames, textFrame, masked|byte(len(text)), 0, 0, 0, 0), text...)
	}
	return frames
}
