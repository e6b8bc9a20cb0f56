// Package lobbytest gives the directors' tests a disk that fails and a viewer. Both are for fake time.
package lobbytest

import (
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"
	"testing/synctest"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// Endless is more commits than any test makes.
const Endless = 1 << 40

// Open opens a store whose disk takes only so many more commits, and sets those to [Endless].
func Open(dir string, commits *atomic.Int64) (*persist.Store, error) {
	commits.Store(Endless)
	return persist.Open(dir, persist.Options{BeforeCommit: func() error {
		if commits.Add(-1) < 0 {
			return errors.New("the power is off")
		}
		return nil
	}})
}

// Screen keeps what one viewer is sent.
type Screen struct {
	Viewer *hub.Viewer
	lastID int

	mu      sync.Mutex
	text    string
	refusal wire.Error
}

// State implements [hub.Outbox].
func (s *Screen) State(head, tail []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.text = string(head) + string(tail)
}

// Message implements [hub.Outbox].
func (s *Screen) Message(text []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = json.Unmarshal(text, &s.refusal)
}

// Text is the latest state as it was sent.
func (s *Screen) Text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text
}

// Shown is the latest state.
func (s *Screen) Shown() (state wire.State) {
	_ = json.Unmarshal([]byte(s.Text()), &state)
	return state
}

// Do sends a command under the next id, waits until all is still, and returns the code that refused it, if any did.
func (s *Screen) Do(c wire.Command) wire.Code {
	s.lastID++
	c.ID = s.lastID
	s.Viewer.Send(c)
	synctest.Wait()
	if s.refusal.ID == c.ID {
		return s.refusal.Code
	}
	return ""
}
