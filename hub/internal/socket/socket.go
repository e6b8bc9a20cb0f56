// Package socket keeps WebSockets: messages come in one at a time, and the newest state goes out.
// It minds their limits and deadlines, and knows nothing of what the messages mean.
package socket

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"github.com/coder/websocket"

	"github.com/blackjack/blackjack/hub/wire"
)

// Session is the conversation that a socket carries. Receive, Refuse and End are called one at a time.
type Session interface {
	// Receive takes a message, which it must not keep. More says that the start of another frame came with it.
	Receive(message []byte, more bool)
	// Refuse answers a message that must not be acted on.
	Refuse(message []byte, why error)
	// End is called once, when the socket has closed, unless that was turned away before any message.
	End()

	// Welcomed reports whether a hello has passed. It is called from any goroutine, and must not wait.
	Welcomed() bool
	// Over says why the conversation cannot go on, if it cannot. It is called as Welcomed is.
	Over() error
}

// Outbox is the way to a socket's peer. It is safe for concurrent use, never blocks and keeps no argument.
type Outbox interface {
	// State sends two pieces of text as one message, which replaces a state that is still unsent.
	State(head, tail []byte)
	// Message sends text that nothing replaces or overtakes.
	Message(text []byte)
}

const maxMessageBytes = 4 << 10

var errTooLarge = wire.Refuse(wire.TooLarge, "socket.message_too_large", "A message can have up to {bytes} bytes.", maxMessageBytes)

// socket moves a WebSocket's bytes. One goroutine at a time reads it, and none while it is parked.
type socket struct {
	registry *Registry
	conn     *websocket.Conn
	out      outbox
	session  Session
	throttle throttle
	body     io.LimitedReader // kept here, so that a message allocates nothing

	mu      sync.Mutex
	unread  *bufio.Reader // the library's, which it reads by itself once the socket is closing
	slot    slot
	closing bool
	parked  bool

	age       int32        // in sweeps, and the sweeper's own
	silent    atomic.Int32 // sweeps since the peer was heard
	dismissed atomic.Bool
}

// serve reads until the socket parks or ends.
func (s *socket) serve() {
	if s.read() {
		return
	}
	_ = s.out.raw.Close()
	s.session.End()
	_ = s.conn.CloseNow() // It is closed already; this frees its buffers.
	s.registry.remove(s)
}

func (s *socket) read() (parked bool) {
	defer func() {
		if cause := recover(); cause != nil {
			s.registry.config.Log.Error("panic in a socket", "error", cause, "stack", string(debug.Stack()))
		}
	}()
	for {
		s.out.waitWhileFull()
		if _, body, err := s.conn.Reader(context.Background()); err != nil || !s.receive(body) {
			return false
		}
		if s.park() {
			return true
		}
	}
}

func (s *socket) hasMore() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return !s.closing && s.unread.Buffered() > 0
}

func (s *socket) park() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.parked = !s.closing && s.unread.Buffered() == 0 && s.slot.watch()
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
	if err != nil {
		return false
	}
	if message.Len() > maxMessageBytes {
		s.close(websocket.StatusMessageTooBig, "message too big", errTooLarge)
		return false
	}
	allowed, flooding := s.throttle.next()
	switch {
	case allowed:
		s.session.Receive(message.Bytes(), s.hasMore())
	case flooding:
		s.close(websocket.StatusPolicyViolation, "too many messages", errTooFast)
	default:
		s.session.Refuse(message.Bytes(), errTooFast)
	}
	return !flooding
}

// pinged counts a ping as a message, since it would otherwise pass by the limit.
func (s *socket) pinged(context.Context, []byte) bool {
	allowed, flooding := s.throttle.next()
	if flooding {
		s.drop()
	}
	return allowed
}
