package httpapi

import (
	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/session"
	"github.com/blackjack/blackjack/hub/internal/socket"
	"github.com/blackjack/blackjack/hub/wire"
)

var errNoUpgrade = wire.Refuse(wire.BadMessage, "request.needs_websocket", "This address takes a WebSocket.")

// socketsAPI turns a request into a socket with a session on it.
type socketsAPI struct {
	gate     gate
	sockets  *socket.Registry
	sessions *session.Group
}

func (s *socketsAPI) open(c echo.Context) error {
	table, err := s.gate.tableIfAny(c)
	if err != nil {
		return err
	}
	if !c.IsWebSocket() {
		return errNoUpgrade
	}
	return s.sockets.Accept(c.Response(), c.Request(), func(out socket.Outbox) socket.Session { return s.sessions.Begin(table, out) })
}
