package httpapi

import (
	"encoding/json"
	"strings"
	"sync/atomic"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

var pong = []byte(`{"type":"` + wire.TypePong + `"}`)

// session is the conversation on one socket: a hello, then commands with rising ids.
type session struct {
	server *server
	table  *hub.Hub // nil for an unknown code
	code   string
	out    hub.Outbox
	pace   pace
	viewer *hub.Viewer // nil until hello
	device string      // counted against its limit of sockets, if set
	lastID int
	// welcome is set once a hello has passed, though the table may be slow to answer it.
	welcome atomic.Bool
	// playerID is set by a hello, and read by whoever dismisses sockets.
	playerID atomic.Value
}

func newSession(s *server, table *hub.Hub, out hub.Outbox) *session {
	session := &session{server: s, table: table, out: out, pace: newPace()}
	if table != nil {
		session.code = table.Summary().Code
	}
	return session
}

func (s *session) greeted() bool { return s.viewer != nil }

// visitor is who the last hello came from.
func (s *session) visitor() party.Visitor {
	id, _ := s.playerID.Load().(string)
	return party.Visitor{Player: id, Table: s.code}
}

// barred says why the host keeps this socket's player from its table, if they do.
func (s *session) barred() error {
	if s.playerID.Load() == nil {
		return nil // Its hello is still to come, and will be checked.
	}
	return s.server.check(party.Look, s.visitor())
}

func (s *session) end() {
	if s.greeted() {
		s.viewer.Leave()
	}
	if s.device != "" {
		s.server.sockets.unclaim(s.device)
	}
}

// tableEnded says so if the table is gone for good.
func (s *session) tableEnded() error {
	if s.table != nil && s.table.Ended() {
		return wire.Errorf(wire.UnknownTable, "This table has closed.")
	}
	return nil
}

// receive reports false for a peer that floods the socket.
func (s *session) receive(message []byte) bool {
	allowed, flooding := s.pace.next()
	if flooding {
		return false
	}
	command, err := wire.DecodeCommand(message)
	if !allowed {
		err = errTooFast
	}
	if err == nil {
		err = s.route(command)
	}
	if err != nil {
		refusal := wire.Refusal(command.ID, err)
		s.server.metrics.Refusal(refusal.Code)
		if refusal.Code == wire.Internal {
			s.server.log.Error("message failed", "type", command.Type, "error", err)
		}
		text, _ := json.Marshal(refusal)
		s.out.Message(text)
	}
	return true
}

func (s *session) route(command wire.Command) error {
	switch greeting := command.Type == wire.Hello || command.Type == wire.Watch; {
	case command.Type == wire.Ping:
		s.out.Message(pong)
	case greeting && s.greeted():
		return wire.Errorf(wire.BadMessage, "This socket has already said hello.")
	case greeting:
		return s.hello(command)
	case !s.greeted():
		return wire.Errorf(wire.HelloFirst, "Say hello before anything else.")
	case command.ID < 1:
		return wire.Errorf(wire.BadID, "A command's id must be 1 or more.")
	case command.ID <= s.lastID:
		return wire.Errorf(wire.BadID, "That command was sent already: each id must be higher than the last, which was %d.", s.lastID)
	default:
		s.lastID = command.ID
		return s.forward(command)
	}
	return nil
}

func (s *session) forward(command wire.Command) error {
	act := party.Look
	if command.Type == wire.Chat || command.Type == wire.Rename {
		act = party.Speak
	}
	if err := s.server.check(act, s.visitor()); err != nil {
		return err
	}
	s.viewer.Send(command)
	return nil
}

func (s *session) hello(command wire.Command) (err error) {
	var player *persist.Player
	s.playerID.Store("")
	if command.Device != "" {
		if player, err = s.server.identify(command.Device); err != nil {
			return err
		}
		defer player.Release()
		s.playerID.Store(player.ID())
	}
	if err := s.barred(); err != nil {
		return err
	}
	if s.table == nil {
		return wire.Errorf(wire.UnknownTable, "There is no table with that code.")
	}
	if err := s.claim(command.Device); err != nil {
		return err
	}
	if command.Type == wire.Watch {
		player = nil // Its device only opens the door.
	}
	if player != nil && strings.TrimSpace(command.Name) != "" && s.server.check(party.Speak, s.visitor()) == nil {
		if err := rename(player, command.Name); err != nil {
			return err
		}
	}
	s.welcome.Store(true)
	viewer, joined := s.table.Join(player, s.out)
	if !joined {
		return wire.Errorf(wire.Unavailable, "The table has stopped.")
	}
	s.viewer = viewer
	return nil
}

// claim counts the socket against that device, and no longer against one from an earlier hello that failed.
func (s *session) claim(device string) (err error) {
	if s.device != "" {
		s.server.sockets.unclaim(s.device)
	}
	if s.device = ""; device != "" {
		err = s.server.sockets.claim(device)
	}
	if err == nil {
		s.device = device
	}
	return err
}

func rename(player *persist.Player, typed string) error {
	name, err := names.Clean(typed)
	if err == nil {
		player.SetName(name)
	}
	return err
}
