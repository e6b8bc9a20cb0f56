package httpapi

import (
	"bytes"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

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
	log      logBook

	options  Options
	standing []wire.NewTable
	clocks   time.Duration // 0 for the defaults
	pipes    *pipes        // nil on a real port
	http     *http.Client

	url   string
	code  string // of the table to join, which each start sets to the first that is listed
	store *persist.Store
	key   string // the host's
	stop  func()
}

// logBook has a lock of its own, since an upgraded request can log after its server has stopped.
type logBook struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *logBook) Write(line []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(line)
}

func (l *logBook) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

func newFixture(t *testing.T) *fixture {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	f := &fixture{t: t, ctx: ctx, dir: t.TempDir(), clocks: time.Hour, http: http.DefaultClient}
	f.start()
	return f
}

// inFakeTime plays a scene with a server on pipes, since real sockets keep fake time from passing.
func inFakeTime(t *testing.T, options Options, scene func(*fixture)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		f := onPipes(t, options)
		f.start()
		scene(f)
	})
}

// onPipes is a fixture for fake time, not yet started.
func onPipes(t *testing.T, options Options) *fixture {
	t.Helper()
	f := &fixture{t: t, ctx: t.Context(), dir: t.TempDir(), options: options, clocks: time.Hour}
	f.pipes = &pipes{arrivals: make(chan net.Conn)}
	f.http = &http.Client{Transport: &http.Transport{DialContext: f.pipes.dial}}
	return f
}

// pipes is a listener in memory. A pipe holds no bytes, so a peer that does not read stalls its writer at once.
type pipes struct {
	arrivals chan net.Conn
	closed   chan struct{}
}

func (p *pipes) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	p.arrivals <- far
	return near, nil
}

func (p *pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-p.arrivals:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

func (p *pipes) Close() error   { close(p.closed); return nil }
func (p *pipes) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 1} }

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
		Store: store, TurnTime: f.clocks, BetTime: f.clocks, Version: "test", Shuffle: f.shoe.Shuffle,
		Log: slog.New(slog.NewTextHandler(&f.log, &slog.HandlerOptions{Level: slog.LevelDebug})),
	}, lobby.Options{Standing: f.standing})
	f.check(err)
	var listener net.Listener = f.pipes
	if f.pipes == nil {
		listener, err = net.Listen("tcp", "127.0.0.1:0")
		f.check(err)
	} else {
		f.pipes.closed = make(chan struct{})
	}
	f.url = "http://" + listener.Addr().String()
	if listed := tables.Listed(); len(listed) > 0 {
		f.code = listed[0].Code
	}

	files := fstest.MapFS{
		pageFile: {Data: []byte(testPage)}, "app-1a2b.js": {Data: []byte(testScript)},
		"style-1a2b.css": {}, "es-1a2b.json": {}, "icon-1a2b.svg": {},
	}
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	f.store = store
	f.key = tables.Config().Store.Party().HostKey
	f.options.Client, f.options.GuestURL = files, func() string { return guestURL }
	go func() { served <- Serve(ctx, listener, tables, f.options) }()
	f.stop = sync.OnceFunc(func() {
		f.http.CloseIdleConnections()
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

func (f *fixture) newClient() *client.Client {
	f.t.Helper()
	c := &client.Client{URL: f.url, HTTP: f.http}
	f.check(c.NewDevice(f.ctx))
	return c
}

// newPlayer is a client that has a record, as after a first round.
func (f *fixture) newPlayer() *client.Client {
	f.t.Helper()
	c := f.newClient()
	player, err := f.store.Identify(c.Device)
	f.check(err)
	defer player.Release()
	f.check(player.Give(0))
	return c
}

func (f *fixture) restart(clients ...*client.Client) {
	f.t.Helper()
	f.stop()
	f.start()
	for _, c := range clients {
		c.URL = f.url
	}
}

// pass lets fake time go by, and the server do all that falls due in it.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (f *fixture) equal(what string, got, want any) {
	f.t.Helper()
	if !reflect.DeepEqual(got, want) {
		f.t.Fatalf("%s\n got %+v\nwant %+v", what, got, want)
	}
}
