package client

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

const maxStateBytes = 1 << 20

var stateStart = []byte(`{"type":"state"`)

// Conn is a socket at a table. It reads all the time, so the player stays
// present while its user thinks. Send commands from one goroutine.
type Conn struct {
	socket *websocket.Conn
	done   chan struct{}
	lastID int
	pace   *rate.Limiter

	mu      sync.Mutex
	traffic Traffic
	// A state is kept as text, and decoded only if someone looks at it.
	text, before []byte
	state        *wire.State
	refusal      *wire.Error
	err          error
	changed      chan struct{} // closed by the next message, and nil while nobody waits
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
	conn := &Conn{pace: rate.NewLimiter(wire.MessageRate*0.9, wire.MessageBurst/2), socket: socket, done: make(chan struct{})}
	go conn.read()
	if err = conn.write(ctx, wire.Command{Type: wire.Hello, Device: c.Device, Name: name}); err == nil {
		_, err = conn.Answer(ctx, 0)
	}
	if err != nil {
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
	return c.decoded()
}

// AppendState appends the newest state as the server sent it, for a program that needs too little of it to decode it all.
func (c *Conn) AppendState(to []byte) []byte {
	c.mu.Lock()
	defer c.mu.Unlock()
	return append(to, c.text...)
}

func (c *Conn) decoded() wire.State {
	if c.state == nil {
		c.state = &wire.State{}
		if err := json.Unmarshal(c.text, c.state); err != nil && c.traffic.States > 0 {
			c.err, c.state = err, &wire.State{}
			_ = json.Unmarshal(c.before, c.state) // The last one is better than half of one.
		}
	}
	return *c.state
}

// Traffic counts the states that a socket has been sent.
type Traffic struct {
	States, Bytes int
	// Refusals counts the errors.
	Refusals int
	// Last is when the newest arrived.
	Last time.Time
}

// Traffic returns once that many states and refusals together have arrived, without decoding any state.
func (c *Conn) Traffic(ctx context.Context, messages int) (traffic Traffic, err error) {
	err = c.until(ctx, func() (bool, error) {
		traffic = c.traffic
		return traffic.States+traffic.Refusals >= messages, nil
	})
	return traffic, err
}

// Send sends a command with the next id, which it returns, and waits for no answer.
// It draws a nonce for a bet that has none, and keeps within the server's rate limit.
func (c *Conn) Send(ctx context.Context, command wire.Command) (id int, err error) {
	c.lastID++
	command.ID = c.lastID
	if command.Type == wire.Bet && command.Nonce == (table.Nonce{}) {
		_, _ = rand.Read(command.Nonce[:]) // It never fails.
	}
	return command.ID, c.write(ctx, command)
}

// Do is Send, and returns a state that shows the command's effect.
func (c *Conn) Do(ctx context.Context, command wire.Command) (wire.State, error) {
	if command.Type == wire.Ping {
		return c.State(), errors.New("no state answers a ping, and a Conn stays present without one")
	}
	id, err := c.Send(ctx, command)
	if err != nil {
		return c.State(), err
	}
	return c.Answer(ctx, id)
}

// Wait returns once the newest state passes the test. States that a newer one
// overtakes may go untested.
func (c *Conn) Wait(ctx context.Context, until func(wire.State) bool) (wire.State, error) {
	for seen := 0; ; {
		var state wire.State
		err := c.until(ctx, func() (bool, error) {
			fresh := c.traffic.States > seen
			state, seen = c.decoded(), c.traffic.States
			return fresh, nil
		})
		if err != nil || until(state) {
			return state, err
		}
	}
}

func (c *Conn) write(ctx context.Context, command wire.Command) error {
	text, err := json.Marshal(command)
	if err == nil {
		err = c.pace.Wait(ctx)
	}
	if err == nil {
		err = c.socket.Write(ctx, websocket.MessageText, text)
	}
	if err != nil {
		return fmt.Errorf("send %s: %w", command.Type, err)
	}
	return nil
}

// Answer returns the refusal of the command with that id, or else a state that shows its effect.
func (c *Conn) Answer(ctx context.Context, id int) (state wire.State, err error) {
	err = c.until(ctx, func() (bool, error) {
		if state = c.decoded(); c.refusal != nil && c.refusal.ID == id {
			return true, c.refusal
		}
		return state.Type != "" && state.You.Ack >= id, nil
	})
	return state, err
}

// until calls finished, with the lock held, now and after each message.
func (c *Conn) until(ctx context.Context, finished func() (bool, error)) error {
	for {
		c.mu.Lock()
		done, err := finished()
		if !done && c.changed == nil {
			c.changed = make(chan struct{})
		}
		readErr, changed := c.err, c.changed
		c.mu.Unlock()
		switch {
		case done:
			return err
		case readErr != nil:
			return fmt.Errorf("read from the table: %w", readErr)
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

func (c *Conn) read() {
	defer close(c.done)
	var message bytes.Buffer
	for err := error(nil); err == nil; {
		var body io.Reader
		if _, body, err = c.socket.Reader(context.Background()); err == nil {
			message.Reset()
			_, err = message.ReadFrom(body)
		}
		c.mu.Lock()
		if err == nil {
			err = c.take(message.Bytes())
		}
		c.err = cmp.Or(c.err, err)
		if c.changed != nil {
			close(c.changed)
			c.changed = nil
		}
		c.mu.Unlock()
	}
}

func (c *Conn) take(text []byte) error {
	envelope := struct{ Type string }{wire.TypeState}
	if !bytes.HasPrefix(text, stateStart) {
		envelope.Type = ""
		if err := json.Unmarshal(text, &envelope); err != nil {
			return err
		}
	}
	switch envelope.Type {
	case wire.TypeState:
		c.text, c.before, c.state = append(c.before[:0], text...), c.text, nil
		c.traffic.States, c.traffic.Bytes, c.traffic.Last = c.traffic.States+1, c.traffic.Bytes+len(text), time.Now()
	case wire.TypeError:
		c.refusal = &wire.Error{}
		c.traffic.Refusals++
		return json.Unmarshal(text, c.refusal)
	}
	return nil
}
