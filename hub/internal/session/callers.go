package session

import (
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/internal/socket"
)

// Callers shows the party who is on each socket. Every session in the registry must come from [Group.Begin].
type Callers struct{ Sockets *socket.Registry }

// Players implements [party.Sockets].
func (c Callers) Players() (ids []string) {
	for _, s := range c.Sockets.Sessions() {
		if !s.Welcomed() {
			continue
		}
		if who, _ := s.(*session).caller(); who.Player != "" {
			ids = append(ids, who.Player)
		}
	}
	return ids
}

// Dismiss implements [party.Sockets].
func (c Callers) Dismiss(why func(party.Caller) error) {
	c.Sockets.Dismiss(func(s socket.Session) error {
		who, known := s.(*session).caller()
		if !known {
			return nil // Its hello is still to come, and will be checked.
		}
		return why(who)
	})
}
