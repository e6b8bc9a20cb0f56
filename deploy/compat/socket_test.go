//go:build deploy

package compat

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/coder/websocket"
	"github.com/tidwall/gjson"
	"golang.org/x/time/rate"
)

// backlog is more messages than any script leaves unread.
const backlog = 1000

// socket passes text as it is, where hub/client would send only what is well formed and keep only the fields that it knows.
type socket struct {
	conn            *websocket.Conn
	messages        chan string
	pace            *rate.Limiter
	lastID, lastAck int64
}

// dial returns a socket, or else the answers that refused one.
func dial(ctx context.Context, url string) (*socket, []string, error) {
	conn, response, err := websocket.Dial(ctx, url, nil) //nolint:bodyclose // Dial closes it.
	if err != nil && response != nil {
		refusal, err := linesOf(response)
		return nil, refusal, err
	}
	if err != nil {
		return nil, nil, err
	}
	s := &socket{conn: conn, messages: make(chan string, backlog), pace: rate.NewLimiter(25, 30), lastAck: -1}
	go s.read()
	return s, nil, nil
}

// read runs all the time, since only a reader answers the server's pings.
func (s *socket) read() {
	for {
		_, message, err := s.conn.Read(context.Background())
		if err != nil {
			s.messages <- fmt.Sprint("closed with ", int(websocket.CloseStatus(err)))
			return
		}
		s.messages <- string(message)
	}
}

func (s *socket) close() {
	if s != nil {
		_ = s.conn.CloseNow() // It may be closed already.
	}
}

func (s *socket) send(ctx context.Context, message string) ([]string, error) {
	kind := gjson.Get(message, "type").String()
	if id := gjson.Get(message, "id"); id.Exists() {
		s.lastID = max(s.lastID, id.Int())
	} else if !slices.Contains([]string{"", "hello", "ping"}, kind) {
		s.lastID++
		message = strings.Replace(message, "{", fmt.Sprintf(`{"id":%d,`, s.lastID), 1)
	}
	if err := s.pace.Wait(ctx); err != nil {
		return nil, err
	}
	if err := s.conn.Write(ctx, websocket.MessageText, []byte(message)); err != nil {
		return nil, err
	}
	return s.readUntil(ctx, func(answer string) bool {
		if ack := gjson.Get(answer, "you.ack").Int(); isState(answer) && ack > s.lastAck {
			s.lastAck = ack
			return true
		}
		return meets(answer, "type error") || meets(answer, "type pong")
	})
}

// readUntil leaves out the states on the way, since a server may send any number of them.
func (s *socket) readUntil(ctx context.Context, wanted func(string) bool) (answers []string, err error) {
	for message := ""; ; {
		select {
		case message = <-s.messages:
		case <-ctx.Done():
			return nil, fmt.Errorf("%w, and the last message was %s", ctx.Err(), message)
		}
		if wanted(message) {
			return append(answers, message), nil
		}
		if !isState(message) {
			answers = append(answers, message)
		}
	}
}

func isState(message string) bool { return meets(message, "type state") }
