package httpapi

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"time"

	"github.com/coder/websocket"
	"go.uber.org/goleak"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table/tabletest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	guestURL   = "http://192.168.1.20:2121"
	testPage   = "<!doctype html><title>Blackjack</title>"
	testScript = "console.log('deal')"
)

// fixture is a real server on loopback, with a stacked shoe and clocks that never run out.
type fixture struct {
	t        *testing.T
	ctx      context.Context
	dir      string
	shoe     tabletest.Stacker
	diskFull atomic.Bool
	log      bytes.Buffer // read it only after stop

	url  string
	code string // of the standing classic table
	key  string // the host's
	stop func()
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	f := &fixture{t: t, ctx: ctx, dir: t.TempDir()}
	f.start()
	return f
}

func (f *fixture) start() {
	f.t.Helper()
	store, err := persist.Open(f.dir, persist.Options{BeforeCommit: func() error {
		if f.diskFull.Load() {
			return errors.New("no space left")
		}
		return nil
	}})
	f.check(err)
	tables, err := lobby.Open(hub.Config{
		Store: store, TurnTime: time.Hour, BetTime: time.Hour, Version: "test", Shuffle: f.shoe.Shuffle,
		Log: slog.New(slog.NewTextHandler(&f.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
	})
	f.check(err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	f.check(err)
	f.url, f.code = "http://"+listener.Addr().String(), tables.Listed()[0].Code

	files := fstest.MapFS{pageFile: {Data: []byte(testPage)}, "app-1a2b.js": {Data: []byte(testScript)}}
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	f.key = tables.Config().Store.Party().HostKey
	go func() {
		served <- Serve(ctx, listener, tables, Options{Client: files, GuestURL: func() string { return guestURL }})
	}()
	f.stop = sync.OnceFunc(func() {
		http.DefaultClient.CloseIdleConnections()
		cancel()
		if err := errors.Join(<-served, store.Close()); err != nil {
			f.t.Errorf("stop the server: %v", err)
		}
	})
	f.t.Cleanup(f.stop)
}

func (f *fixture) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

type headers map[string]string

type reply struct {
	status int
	header http.Header
	body   string
}

func (f *fixture) request(route, body string, header headers) reply {
	f.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(f.ctx, method, f.url+path, strings.NewReader(body))
	f.check(err)
	request.Header.Set("Accept-Encoding", "identity")
	for name, value := range header {
		request.Header.Set(name, value)
	}
	request.Host = header["Host"] // Empty, it is the URL's.
	response, err := http.DefaultClient.Do(request)
	f.check(err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	f.check(err)
	return reply{response.StatusCode, response.Header, string(text)}
}

func (f *fixture) newClient() *client.Client {
	f.t.Helper()
	c, err := client.New(f.ctx, f.url)
	f.check(err)
	return c
}

func (f *fixture) join(c *client.Client, name string) *client.Conn {
	f.t.Helper()
	conn, err := c.Join(f.ctx, f.code, name)
	f.check(err)
	f.t.Cleanup(conn.Close)
	return conn
}

func (f *fixture) do(conn *client.Conn, commands ...wire.Command) (state wire.State) {
	f.t.Helper()
	for _, command := range commands {
		var err error
		if state, err = conn.Do(f.ctx, command); err != nil {
			f.t.Fatalf("%s: %v", command.Type, err)
		}
	}
	return state
}

func (f *fixture) wait(conn *client.Conn, until func(wire.State) bool) wire.State {
	f.t.Helper()
	state, err := conn.Wait(f.ctx, until)
	f.check(err)
	return state
}

func sit(seat int) wire.Command { return wire.Command{Type: wire.Sit, Seat: seat} }

func bet(round, seat, amount int) wire.Command {
	return wire.Command{Type: wire.Bet, Round: round, Seat: seat, Amount: amount}
}

func deal(round int) wire.Command { return wire.Command{Type: wire.Deal, Round: round} }

// rawSocket sends text as it is, which the Go client cannot.
type rawSocket struct {
	f     *fixture
	conn  *websocket.Conn
	heard []string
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
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Accept-Encoding": {"gzip"}}}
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
	return &rawSocket{f: f, conn: conn}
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
