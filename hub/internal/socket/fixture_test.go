package socket

import (
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"runtime"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"go.uber.org/goleak"

	"github.com/blackjack/blackjack/hub/wire"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// fixture is a registry behind a web server, on pipes or on loopback.
type fixture struct {
	t        *testing.T
	ctx      context.Context
	registry *Registry
	dial     func() net.Conn
	onTCP    bool
}

// onBoth plays a scene twice. Pipes and fake time show that a deadline is exact,
// and TCP that it holds for direct writes and parked sockets, which pipes bypass.
func onBoth(t *testing.T, scene func(*fixture)) {
	t.Run("pipes", func(t *testing.T) { synctest.Test(t, func(t *testing.T) { scene(onPipes(t)) }) })
	t.Run("tcp", func(t *testing.T) { scene(onTCP(t)) })
}

func newFixture(t *testing.T, patience time.Duration) *fixture {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	f := &fixture{t: t, ctx: ctx, registry: NewRegistry(Config{Limit: 10, Log: slog.New(slog.DiscardHandler)})}
	t.Cleanup(func() {
		f.registry.Close()
		f.registry.Wait()
	})
	return f
}

func onPipes(t *testing.T) *fixture {
	f := newFixture(t, time.Hour)
	listener := &pipes{arrivals: make(chan net.Conn), closed: make(chan struct{})}
	f.dial = func() net.Conn {
		near, far := net.Pipe()
		listener.arrivals <- far
		return near
	}
	f.registry.Start(f.ctx)
	f.serve(listener)
	return f
}

// onTCP never starts the registry's ticker, so its time moves only by [fixture.pass].
func onTCP(t *testing.T) *fixture {
	f := newFixture(t, time.Minute)
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	f.check(err)
	f.onTCP, f.dial = true, func() net.Conn {
		conn, err := net.DialTCP("tcp", nil, listener.Addr().(*net.TCPAddr))
		f.check(err)
		f.check(conn.SetReadBuffer(systemBufferBytes))
		return conn
	}
	f.serve(countingListener{listener})
	return f
}

func (f *fixture) serve(listener net.Listener) {
	web := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := f.registry.Accept(w, r, func(out Outbox) Session { return &echoing{out: out, name: r.URL.Path} }); err != nil {
			f.t.Errorf("accept: %v", err)
		}
	})}
	go web.Serve(listener) //nolint:errcheck // It ends with the test.
	f.t.Cleanup(func() { f.check(web.Close()) })
}

func (f *fixture) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) pass(sweeps int) {
	if !f.onTCP {
		time.Sleep(time.Duration(sweeps) * sweepEvery)
		synctest.Wait()
		return
	}
	for range sweeps {
		f.registry.sweep()
	}
}

// until lets no time pass for the registry.
func (f *fixture) until(what string, holds func() bool) {
	f.t.Helper()
	if !f.onTCP {
		synctest.Wait()
	}
	for !holds() {
		if !f.onTCP || f.ctx.Err() != nil {
			f.t.Fatalf("never saw %s", what)
		}
		runtime.Gosched()
	}
}

// tuned reports whether sockets must write directly and park.
func (f *fixture) tuned() bool { return f.onTCP && runtime.GOOS == "linux" }

// echoing is a session that sends back each message.
type echoing struct {
	out             Outbox
	name            string
	welcomed, ended atomic.Bool
	followed        atomic.Int32 // messages that had more behind them
	over            atomic.Pointer[error]
}

func (e *echoing) Receive(message []byte, more bool) {
	if more {
		e.followed.Add(1)
	}
	if string(message) == "hello" {
		e.welcomed.Store(true)
	}
	e.out.Message(message)
}

func (e *echoing) Refuse(message []byte, _ error) {
	e.out.Message(append([]byte("refused "), message...))
}
func (e *echoing) End()           { e.ended.Store(true) }
func (e *echoing) Welcomed() bool { return e.welcomed.Load() }

func (e *echoing) Over() error {
	if why := e.over.Load(); why != nil {
		return *why
	}
	return nil
}

// peer is both ends of a socket.
type peer struct {
	*fixture
	raw     net.Conn // under conn
	conn    *websocket.Conn
	socket  *socket
	session *echoing

	ignoresPings bool
}

func (f *fixture) connect(name string) *peer {
	f.t.Helper()
	p := &peer{fixture: f, raw: f.dial()}
	dial := func(context.Context, string, string) (net.Conn, error) { return p.raw, nil }
	options := &websocket.DialOptions{
		HTTPClient:     &http.Client{Transport: &http.Transport{DialContext: dial}},
		OnPingReceived: func(context.Context, []byte) bool { return !p.ignoresPings },
	}
	conn, _, err := websocket.Dial(f.ctx, "http://127.0.0.1/"+name, options) //nolint:bodyclose // Dial closes it.
	f.check(err)
	conn.SetReadLimit(-1)
	f.t.Cleanup(func() { _ = conn.CloseNow() })
	p.conn = conn
	f.until("the socket open", func() bool {
		f.registry.forEach(func(s *socket) func() {
			if session := s.session.(*echoing); session.name == "/"+name {
				p.socket, p.session = s, session
			}
			return nil
		})
		return p.socket != nil
	})
	return p
}

func (f *fixture) welcomed(name string) *peer {
	f.t.Helper()
	p := f.connect(name)
	p.echoes("hello")
	return p
}

// echoes also checks, where sockets are tuned, that the answer was written directly and that the socket then parks.
func (p *peer) echoes(text string) {
	p.t.Helper()
	before := p.waitingWrites()
	p.send(text)
	p.receives(text)
	if !p.tuned() {
		return
	}
	if p.waitingWrites() != before {
		p.t.Fatalf("the answer to %.20q was not written directly", text)
	}
	p.until("the socket parked", p.parked)
}

func (p *peer) send(text string) {
	p.t.Helper()
	p.check(p.conn.Write(p.ctx, websocket.MessageText, []byte(text)))
}

func (p *peer) receives(texts ...string) {
	p.t.Helper()
	for _, want := range texts {
		if _, got, err := p.conn.Read(p.ctx); err != nil || string(got) != want {
			p.t.Fatalf("got %.100q, %v, want %.100q", got, err, want)
		}
	}
}

func (p *peer) isTold(code wire.Code, status websocket.StatusCode) {
	p.t.Helper()
	var refusal wire.Error
	_, text, err := p.conn.Read(p.ctx)
	if err := errors.Join(err, json.Unmarshal(text, &refusal)); err != nil || refusal.Code != code {
		p.t.Fatalf("got %s, %v, want %s", text, err, code)
	}
	p.closesWith(status)
}

func (p *peer) closesWith(status websocket.StatusCode) {
	p.t.Helper()
	if _, text, err := p.conn.Read(p.ctx); websocket.CloseStatus(err) != status {
		p.t.Fatalf("got %s, %v, want close code %d", text, err, status)
	}
	p.ends()
}

func (p *peer) ends() {
	p.t.Helper()
	p.until("the session end", p.session.ended.Load)
}

func (p *peer) staysOpen() {
	p.t.Helper()
	if p.session.ended.Load() || p.socket.dismissed.Load() {
		p.t.Fatal("the socket ended early")
	}
}

func (p *peer) parked() bool {
	p.socket.mu.Lock()
	defer p.socket.mu.Unlock()
	return p.socket.parked
}

func (p *peer) hasBacklog() bool {
	p.socket.out.mu.Lock()
	defer p.socket.out.mu.Unlock()
	return p.socket.out.draining
}

func (p *peer) waitingWrites() int32 {
	if conn, ok := p.socket.out.raw.(*countingConn); ok {
		return conn.writes.Load()
	}
	return 0
}
