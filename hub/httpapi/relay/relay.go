// Package relay is the benchmark's yardstick: the same web framework and sockets
// as the server, a goroutine for each table, and no game and no disk.
//
// It is one of the server's own parts, and not meant for other programs.
package relay

import (
	"bufio"
	"bytes"
	"context"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"
	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/socket/upgrade"
	"github.com/blackjack/blackjack/hub/metrics"
)

type relay struct {
	message []byte

	mu     sync.Mutex
	tables map[string]chan *websocket.Conn
}

// Serve answers a socket's first message with one of that many bytes, and any later one with the same to its whole table,
// but for a ping, which gets a pong.
// It returns when the listener is closed, and leaves its sockets to the end of the process.
func Serve(listener net.Listener, messageBytes int) error {
	const start, end = `{"type":"state","version":"`, `"}`
	padding := strings.Repeat("x", max(0, messageBytes-len(start)-len(end)))
	r := &relay{message: []byte(start + padding + end), tables: map[string]chan *websocket.Conn{}}
	e := echo.New()
	e.GET("/metrics", echo.WrapHandler(metrics.New().Handler()))
	e.GET("/ws/:code", r.accept)
	return (&http.Server{Handler: e, ReadHeaderTimeout: time.Minute}).Serve(listener)
}

func (r *relay) accept(c echo.Context) error {
	oneMessage := func(raw net.Conn, _ *bufio.Reader) *bufio.Writer { return bufio.NewWriterSize(raw, len(r.message)+16) }
	if conn, err := upgrade.Accept(c.Response(), c.Request(), nil, oneMessage); err == nil {
		go read(conn, r.table(c.Param("code")))
	}
	return nil
}

var ping, pong = []byte(`{"type":"ping"}`), []byte(`{"type":"pong"}`)

// read sends the table the socket itself to join, and then nil for each action.
func read(conn *websocket.Conn, table chan<- *websocket.Conn) {
	for event := conn; ; event = nil {
		switch _, message, err := conn.Read(context.Background()); {
		case err != nil:
			return
		case event == nil && bytes.Equal(message, ping):
			_ = conn.Write(context.Background(), websocket.MessageText, pong) // The next read finds out.
		default:
			table <- event
		}
	}
}

func (r *relay) table(code string) chan<- *websocket.Conn {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.tables[code] == nil {
		events := make(chan *websocket.Conn)
		r.tables[strings.Clone(code)] = events
		go r.broadcast(events)
	}
	return r.tables[code]
}

func (r *relay) broadcast(events <-chan *websocket.Conn) {
	var seated []*websocket.Conn
	for joiner := range events {
		to := seated
		if joiner != nil {
			seated = append(seated, joiner)
			to = seated[len(seated)-1:]
		}
		for _, conn := range to {
			_ = conn.Write(context.Background(), websocket.MessageText, r.message) // Its reader finds out.
		}
	}
}
