package session

import (
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/internal/socket"
)

// Visitors shows the party who is on each socket. Every session in the registry must come from [Group.Begin].
type Visitors struct{ Sockets *socket.Registry }

// Players implements [party.Sockets].
func (v Visitors) Players() (ids []string) {
	for _, s := range v.Sockets.Sessions() {
		if !s.Welcomed() {
			continue
		}
		if who, _ := s.(*session).visitor(); who.Player != "" {
			ids = append(ids, who.Player)
		}
	}
	return ids
}

// Dismiss implements [party.Sockets].
func (v Visitors) Dismiss(why func(party.Visitor) error) {
	v.Sockets.Dismiss(func(s socket.Session) error {
		who, known := s.(*session).visitor()
		if !known {
			return nil // Its hello is still to come, and will be checked.
		}
		return why(who)
	})
}
