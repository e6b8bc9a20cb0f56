// Package session holds the conversation on a socket: a hello, then commands with rising ids.
// It asks the party about each, and hands the table those that may go on.
package session

import (
	"encoding/json"
	"log/slog"
	"sync/atomic"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/internal/socket"
	"github.com/blackjack/blackjack/hub/metrics"
	"github.com/blackjack/blackjack/hub/wire"
)

var pong = []byte(`{"type":"` + wire.TypePong + `"}`)

var (
	errHelloAgain  = wire.Refuse(wire.BadMessage, "session.hello_again", "This socket has already said hello.")
	errHelloFirst  = wire.Refuse(wire.HelloFirst, "session.hello_first", "Say hello before anything else.")
	errIDUnderOne  = wire.Refuse(wire.BadID, "session.id_under_one", "A command's id must be 1 or more.")
	errTableClosed = wire.Refuse(wire.UnknownTable, "session.table_closed", "This table has closed.")
)

// Group is what a server's sessions share. It is safe for concurrent use.
type Group struct {
	Door    *party.Door
	Names   *party.Names
	Log     *slog.Logger
	Metrics *metrics.Metrics

	devices devices
}

// Begin starts a session at a table, or at nil for an unknown code.
func (g *Group) Begin(table *hub.Hub, out socket.Outbox) socket.Session {
	s := &session{group: g, table: table, out: out}
	if table != nil {
		s.code = table.Summary().Code
	}
	return s
}

type session struct {
	group  *Group
	table  *hub.Hub
	code   string
	out    hub.Outbox
	viewer *hub.Viewer // nil until hello
	device string      // counted against its limit of sockets, if set
	lastID int
	// promisedMore is set while the table holds back an answer for the next command.
	promisedMore bool
	// welcomed is set once a hello has passed, though the table may be slow to answer it.
	welcomed atomic.Bool
	// playerID is set by a hello, and read by whoever dismisses sockets.
	playerID atomic.Value
}

func (s *session) Receive(message []byte, more bool) {
	if !more {
		defer s.noMore()
	}

	command, err := wire.DecodeCommand(message)
	if err == nil {
		err = s.route(command, more)
	}
	if err != nil {
		s.refuse(command, err)
	}
}

func (s *session) Refuse(message []byte, why error) {
	command, _ := wire.DecodeCommand(message) // Even a bad one may have an id to answer.
	s.refuse(command, why)
	s.noMore()
}

// noMore keeps the table from waiting for a command where what followed was none, or was refused here.
func (s *session) noMore() {
	if s.promisedMore {
		s.promisedMore = false
		s.viewer.NoMore()
	}
}

func (s *session) End() {
	if s.joined() {
		s.viewer.Leave()
	}
	s.unclaim()
}

func (s *session) Welcomed() bool { return s.welcomed.Load() }

func (s *session) Over() error {
	if s.table != nil && s.table.Ended() {
		return errTableClosed
	}
	return nil
}

func (s *session) joined() bool { return s.viewer != nil }

// caller is who the last hello came from, if there has been one.
func (s *session) caller() (who party.Caller, known bool) {
	id, known := s.playerID.Load().(string)
	return party.Caller{Player: id, Table: s.code}, known
}

func (s *session) check(act party.Act) error {
	who, _ := s.caller()
	return s.group.Door.Check(act, who)
}

func (s *session) route(command wire.Command, more bool) error {
	switch greeting := command.Type == wire.Hello || command.Type == wire.Watch; {
	case command.Type == wire.Ping:
		s.out.Message(pong)
		return nil
	case greeting && s.joined():
		return errHelloAgain
	case greeting:
		return s.hello(command)
	case !s.joined():
		return errHelloFirst
	case command.ID < 1:
		return errIDUnderOne
	case command.ID <= s.lastID:
		return wire.Refuse(wire.BadID, "session.id_used",
			"That command was sent already: each id must be higher than the last, which was {last}.", s.lastID)
	}
	s.lastID = command.ID
	if err := s.check(party.ActOf(command)); err != nil {
		return err
	}
	if s.promisedMore = more; more {
		s.viewer.SendWithMore(command)
	} else {
		s.viewer.Send(command)
	}
	return nil
}

func (s *session) refuse(command wire.Command, why error) {
	refusal := wire.Refusal(command.ID, why)
	s.group.Metrics.Refusal(refusal.Code)
	if refusal.Code == wire.Internal {
		s.group.Log.Error("message failed", "type", command.Type, "error", why)
	}
	text, _ := json.Marshal(refusal)
	s.out.Message(text)
}
