package socket

import (
	"encoding/json"
	"time"

	"github.com/coder/websocket"

	"github.com/blackjack/blackjack/hub/wire"
)

const statusDismissed websocket.StatusCode = 4000

const closeTime = 3 * time.Second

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
	if why == nil || s.dismissed.Swap(true) {
		return nil
	}
	return func() { s.dismiss(why) }
}

// close takes no longer than closeTime, whatever the peer does.
func (s *socket) close(status websocket.StatusCode, reason string, why error) {
	stalled := time.AfterFunc(closeTime, s.drop)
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
