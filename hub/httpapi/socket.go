package httpapi

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/socket/upgrade"
	"github.com/blackjack/blackjack/hub/wire"
)

const statusDismissed websocket.StatusCode = 4000

const controlFrameBytes = 128

// These count sweeps, which are a second apart.
const (
	helloSweeps = 10
	// A peer that is silent for pingSweeps is pinged, and has the rest of deadSweeps to answer.
	pingSweeps = 15
	deadSweeps = 25
	// A peer that takes no bytes for this long has stopped reading.
	writeSweeps = 10
)

var (
	errNoHello  = wire.Errorf(wire.HelloFirst, "A socket must say hello within %d seconds.", helloSweeps)
	errTooLarge = wire.Errorf(wire.TooLarge, "A message can have up to %d bytes.", maxMessageBytes)
)

// socket moves a WebSocket's bytes. One goroutine at a time reads it, and none while it is parked.
type socket struct {
	conn    *websocket.Conn
	out     outbox
	session *session
	body    io.LimitedReader // kept here, so that a message allocates nothing

	mu      sync.Mutex
	unread  *bufio.Reader // the library's, which it reads by itself once the socket is closing
	closing bool
	parked  bool
	place   place

	age     int          // in sweeps, and the sweeper's own
	silent  atomic.Int32 // sweeps since the peer was heard
	leaving atomic.Bool
}

func (s *server) socket(c echo.Context) error {
	table, err := s.findTable(c)
	switch {
	case err != nil && s.checkBrowser(c) == nil: // Anyone else learns of the code only from a hello that passes.
		return err
	case !c.IsWebSocket():
		return wire.Errorf(wire.BadMessage, "This address takes a WebSocket.")
	case s.sockets.count() >= s.sockets.limit:
		return errServerFull
	}
	sock := &socket{}
	sock.session = newSession(s, table, &sock.out)
	options := &websocket.AcceptOptions{OnPingReceived: sock.pinged, OriginPatterns: s.options.originPatterns()}
	sock.conn, err = upgrade.Accept(c.Response(), c.Request(), options,
		func(raw net.Conn, reader *bufio.Reader) *bufio.Writer {
			sock.unread = reader
			sock.out.open(raw, sock.drop)
			return bufio.NewWriterSize(&sock.out, controlFrameBytes)
		})
	if err != nil {
		s.log.Debug("socket refused", "error", err) // Accept has answered the client.
		return nil
	}
	s.sockets.run(sock) // Returning now frees the request's memory for the life of the socket.
	return nil
}

// serve reads until the socket parks or ends.
func (s *socket) serve() {
	if s.read() {
		return
	}
	_ = s.out.raw.Close()
	s.session.end()
	_ = s.conn.CloseNow() // It is closed already; this frees its buffers.
	s.session.server.sockets.remove(s)
}

func (s *socket) read() (parked bool) {
	defer func() {
		if cause := recover(); cause != nil {
			s.session.server.log.Error("panic in a socket", "error", cause, "stack", string(debug.Stack()))
		}
	}()
	for {
		s.out.waitForRoom()
		if _, body, err := s.conn.Reader(context.Background()); err != nil || !s.receive(body) {
			return false
		}
		if s.park() {
			return true
		}
	}
}

func (s *socket) park() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.parked = !s.closing && s.unread.Buffered() == 0 && s.place.watch()
	return s.parked
}

// wake serves the socket if it is parked.
func (s *socket) wake() {
	s.mu.Lock()
	parked := s.parked
	s.parked = false
	s.mu.Unlock()
	if parked {
		s.serve()
	}
}

func (s *socket) receive(body io.Reader) (open bool) {
	message := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(message)
	message.Reset()
	s.body = io.LimitedReader{R: body, N: maxMessageBytes + 1}
	_, err := message.ReadFrom(&s.body)
	s.silent.Store(0)
	switch {
	case err != nil:
	case message.Len() > maxMessageBytes:
		s.close(websocket.StatusMessageTooBig, "message too big", errTooLarge)
	case !s.session.receive(message.Bytes()):
		s.close(websocket.StatusPolicyViolation, "too many messages", errTooFast)
	default:
		return true
	}
	return false
}

// pinged counts a ping as a message, since it would otherwise pass by the limit.
func (s *socket) pinged(context.Context, []byte) bool {
	allowed, flooding := s.session.pace.next()
	if flooding {
		s.drop()
	}
	return allowed
}

// overdue moves the socket's deadlines on by a sweep, and returns what must now be done about it, if anything.
func (s *socket) overdue() func() {
	s.age++
	switch silent := s.silent.Add(1); {
	case silent > deadSweeps || s.out.sweep() > writeSweeps:
		return s.drop
	case s.age > helloSweeps && !s.session.welcome.Load():
		return s.dismissal(errNoHello)
	case silent == pingSweeps:
		return s.ping
	}
	return s.dismissal(s.session.tableEnded())
}

// ping waits no longer than the socket lives.
func (s *socket) ping() {
	if s.conn.Ping(context.Background()) == nil {
		s.silent.Store(0)
	}
}

// drop ends the socket at once, and with it anything that is stuck on it, which the library's Close does not.
func (s *socket) drop() {
	_ = s.out.raw.Close()
	go s.wake() // The system tells nobody of a socket that we closed ourselves.
}

// sayGoodbye tells the client that the server is going.
func (s *socket) sayGoodbye() { s.close(websocket.StatusGoingAway, "server stopping", nil) }

// dismiss ends the socket with an error that says why.
func (s *socket) dismiss(why error) { s.close(statusDismissed, "dismissed", why) }

// dismissal is the work of dismissing the socket, or nil with no reason to or if that has begun.
func (s *socket) dismissal(why error) func() {
	if why == nil || s.leaving.Swap(true) {
		return nil
	}
	return func() { s.dismiss(why) }
}

// close takes no longer than the time for a shutdown, whatever the peer does.
func (s *socket) close(status websocket.StatusCode, reason string, why error) {
	stalled := time.AfterFunc(shutdownTime, s.drop)
	defer stalled.Stop()
	defer s.drop()
	s.mu.Lock()
	s.closing = true
	s.mu.Unlock()
	if why != nil {
		lastWords, _ := json.Marshal(wire.Refusal(0, why))
		s.out.Message(lastWords)
	}
	_ = s.conn.Close(status, reason)
}
