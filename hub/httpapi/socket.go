package httpapi

import (
	"context"
	"math"
	"net"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/wire"
)

const (
	helloTime = 10 * time.Second
	// A peer that vanishes counts as present for at most pingEvery plus pongTime.
	// The same goes for one that stops reading, so writes need no deadline.
	pingEvery = 10 * time.Second
	pongTime  = 10 * time.Second
)

type rawConnKey struct{}

func withRawConn(ctx context.Context, raw net.Conn) context.Context {
	return context.WithValue(ctx, rawConnKey{}, raw)
}

// socket moves a WebSocket's bytes: one goroutine reads and one writes.
type socket struct {
	conn *websocket.Conn
	// Closing raw ends anything that is stuck on conn, which conn's own Close does not.
	raw    net.Conn
	out    *outbox
	pinger *time.Timer
}

func (s *server) socket(c echo.Context) error {
	table, err := s.lobby.Find(c.Param("code"))
	if err != nil {
		return err
	}
	if !c.IsWebSocket() {
		return wire.Errorf(wire.BadMessage, "This address takes a WebSocket.")
	}
	conn, err := websocket.Accept(c.Response(), c.Request(), nil)
	if err != nil {
		s.log.Debug("socket refused", "error", err) // Accept has answered the client.
		return nil
	}
	conn.SetReadLimit(maxMessageBytes)
	sock := &socket{conn: conn, raw: c.Request().Context().Value(rawConnKey{}).(net.Conn), out: newOutbox()}
	// Returning now frees the request's memory for the life of the socket.
	if !s.sockets.run(sock, func() { sock.serve(newSession(s, table, sock.out)) }) {
		sock.sayGoodbye()
	}
	return nil
}

func (s *socket) serve(session *session) {
	s.pinger = time.AfterFunc(math.MaxInt64, s.ping) // Armed only once the field is set.
	s.pinger.Reset(pingEvery)
	defer s.pinger.Stop()
	var writer sync.WaitGroup
	writer.Go(s.write)
	s.read(session)
	session.end()
	s.drop()
	_ = s.conn.CloseNow() // It is closed already; this frees its buffers.
	writer.Wait()
}

func (s *socket) read(session *session) {
	silence := time.AfterFunc(helloTime, s.drop)
	defer silence.Stop()
	for s.out.waitForRoom() {
		_, message, err := s.conn.Read(context.Background())
		if err != nil {
			return
		}
		if session.receive(message); session.greeted() {
			silence.Stop()
		}
	}
}

func (s *socket) write() {
	var joined []byte
	for {
		messages, open := s.out.take()
		if !open {
			return
		}
		for _, message := range messages {
			joined = append(append(joined[:0], message.head...), message.tail...)
			if s.conn.Write(context.Background(), websocket.MessageText, joined) != nil {
				s.drop()
				return
			}
		}
	}
}

// ping tests the peer and sets the next test. The chain ends with the socket.
func (s *socket) ping() {
	ctx, cancel := context.WithTimeout(context.Background(), pongTime)
	defer cancel()
	if s.conn.Ping(ctx) != nil {
		s.drop()
		return
	}
	s.pinger.Reset(pingEvery)
}

// drop ends the socket at once, and never blocks.
func (s *socket) drop() {
	_ = s.raw.Close()
	s.out.close()
}

// sayGoodbye tells the client that the server is going, within the time for a shutdown.
func (s *socket) sayGoodbye() {
	stalled := time.AfterFunc(shutdownTime, s.drop)
	defer stalled.Stop()
	_ = s.conn.Close(websocket.StatusGoingAway, "server stopping") // The peer may be gone.
}
