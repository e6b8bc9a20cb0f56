package client

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"sync"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

const maxStateBytes = 1 << 20

// Conn is a socket at a table. It reads all the time, so the player stays
// present while its user thinks. Send commands from one goroutine.
type Conn struct {
	socket *websocket.Conn
	done   chan struct{}
	lastID int
	pace   *rate.Limiter

	mu      sync.Mutex
	state   wire.State
	refusal *wire.Error
	err     error
	changed chan struct{} // closed and replaced on every message
}

// Join opens a table's socket and waits for its first state. An empty name keeps the player's own.
func (c *Client) Join(ctx context.Context, code, name string) (*Conn, error) {
	socket, response, err := websocket.Dial(ctx, c.URL+"/ws/"+url.PathEscape(code), &websocket.DialOptions{HTTPClient: c.HTTP}) //nolint:bodyclose // Dial closes it.
	if err != nil && response != nil && response.Body != nil {
		return nil, refusalIn(response)
	}
	if err != nil {
		return nil, err
	}
	socket.SetReadLimit(maxStateBytes)
	conn := &Conn{pace: rate.NewLimiter(wire.MessageRate*0.9, wire.MessageBurst/2), socket: socket, done: make(chan struct{}), changed: make(chan struct{})}
	go conn.read()
	if _, err := conn.exchange(ctx, wire.Command{Type: wire.Hello, Device: c.Device, Name: name}); err != nil {
		conn.Close()
		return nil, err
	}
	return conn, nil
}

// Close ends the socket. The player's seats stay theirs for five minutes.
func (c *Conn) Close() {
	_ = c.socket.CloseNow() // It may be closed already.
	<-c.done
}

// State is the newest state.
func (c *Conn) State() wire.State {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.state
}

// Do sends a command with the next id, and returns a state that shows its
// effect. It draws a nonce for a bet that has none, and keeps within the server's rate limit.
func (c *Conn) Do(ctx context.Context, command wire.Command) (wire.State, error) {
	if command.Type == wire.Ping {
		return c.State(), errors.New("no state answers a ping, and a Conn stays present without one")
	}
	c.lastID++
	command.ID = c.lastID
	if command.Type == wire.Bet && command.Nonce == (table.Nonce{}) {
		_, _ = rand.Read(command.Nonce[:]) // It never fails.
	}
	return c.exchange(ctx, command)
}

// Wait returns once the newest state passes the test. States that a newer one
// overtakes may go untested.
func (c *Conn) Wait(ctx context.Context, until func(wire.State) bool) (wire.State, error) {
	return c.wait(ctx, func(state wire.State, _ *wire.Error) (bool, error) { return until(state), nil })
}

func (c *Conn) exchange(ctx context.Context, command wire.Command) (wire.State, error) {
	text, err := json.Marshal(command)
	if err == nil {
		err = c.pace.Wait(ctx)
	}
	if err == nil {
		err = c.socket.Write(ctx, websocket.MessageText, text)
	}
	if err != nil {
		return c.State(), fmt.Errorf("send %s: %w", command.Type, err)
	}
	return c.wait(ctx, func(state wire.State, refusal *wire.Error) (bool, error) {
		if refusal != nil && refusal.ID == command.ID {
			return true, refusal
		}
		return state.Type != "" && state.You.Ack >= command.ID, nil
	})
}

func (c *Conn) wait(ctx context.Context, finished func(wire.State, *wire.Error) (bool, error)) (wire.State, error) {
	for {
		c.mu.Lock()
		state, refusal, readErr, changed := c.state, c.refusal, c.err, c.changed
		c.mu.Unlock()
		if done, err := finished(state, refusal); done {
			return state, err
		}
		if readErr != nil {
			return state, fmt.Errorf("read from the table: %w", readErr)
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return state, ctx.Err()
		}
	}
}

func (c *Conn) read() {
	defer close(c.done)
	for err := error(nil); err == nil; {
		var text []byte
		_, text, err = c.socket.Read(context.Background())
		c.mu.Lock()
		if err == nil {
			err = c.take(text)
		}
		c.err = err
		close(c.changed)
		c.changed = make(chan struct{})
		c.mu.Unlock()
	}
}

func (c *Conn) take(text []byte) error {
	var envelope struct{ Type string }
	if err := json.Unmarshal(text, &envelope); err != nil {
		return err
	}
	switch envelope.Type {
	case wire.TypeState:
		var state wire.State
		if err := json.Unmarshal(text, &state); err != nil {
			return err
		}
		c.state = state
	case wire.TypeError:
		c.refusal = &wire.Error{}
		return json.Unmarshal(text, c.refusal)
	}
	return nil
}
