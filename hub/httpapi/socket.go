package httpapi

import (
	"context"
	"encoding/json"
	"math"
	"net"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/wire"
)

const (
	statusDismissed websocket.StatusCode = 4000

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
	raw     net.Conn
	out     *outbox
	pinger  *time.Timer
	session *session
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
	sock.session = newSession(s, table, sock.out)
	// Returning now frees the request's memory for the life of the socket.
	if !s.sockets.run(sock, sock.serve) {
		sock.sayGoodbye()
	}
	return nil
}

func (s *socket) serve() {
	s.pinger = time.AfterFunc(math.MaxInt64, s.ping) // Armed only once the field is set.
	s.pinger.Reset(pingEvery)
	defer s.pinger.Stop()
	var writer sync.WaitGroup
	writer.Go(s.write)
	s.read()
	s.session.end()
	s.drop()
	_ = s.conn.CloseNow() // It is closed already; this frees its buffers.
	writer.Wait()
}

func (s *socket) read() {
	silence := time.AfterFunc(helloTime, s.drop)
	defer silence.Stop()
	for s.out.waitForRoom() {
		_, message, err := s.conn.Read(context.Background())
		if err != nil {
			return
		}
		if s.session.receive(message); s.session.greeted() {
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

// sayGoodbye tells the client that the server is going.
func (s *socket) sayGoodbye() { s.close(websocket.StatusGoingAway, "server stopping", nil) }

// dismiss ends the socket with an error that says why.
func (s *socket) dismiss(why error) {
	text, _ := json.Marshal(wire.Refusal(0, why))
	s.close(statusDismissed, "dismissed", text)
}

// close takes no longer than the time for a shutdown, whatever the peer does.
func (s *socket) close(status websocket.StatusCode, reason string, lastWords []byte) {
	stalled := time.AfterFunc(shutdownTime, s.drop)
	defer stalled.Stop()
	if lastWords != nil {
		_ = s.conn.Write(context.Background(), websocket.MessageText, lastWords) // The peer may be gone.
	}
	_ = s.conn.Close(status, reason)
}
