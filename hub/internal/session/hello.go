package session

import (
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

var (
	errUnknownTable = wire.Refuse(wire.UnknownTable, "table.unknown", "There is no table with that code.")
	errTableStopped = wire.Refuse(wire.Unavailable, "table.stopped", "The table has stopped.")
)

// hello takes a hello or a watch. One that fails may be tried again.
func (s *session) hello(command wire.Command) (err error) {
	var player *persist.Player
	s.playerID.Store("")
	if command.Device != "" {
		if player, err = s.group.Door.Identify(command.Device); err != nil {
			return err
		}
		defer player.Release()
		s.playerID.Store(player.ID())
	}
	if err := s.check(party.Look); err != nil {
		return err
	}
	if s.table == nil { // Only those who may look at tables learn which codes exist.
		return errUnknownTable
	}
	if err := s.claim(command.Device); err != nil {
		return err
	}
	if player == nil || command.Type == wire.Watch { // A watcher's device only opens the door.
		return s.join(nil)
	}
	if err := s.group.Names.Choose(player, command.Name); err != nil {
		return err
	}
	return s.join(player)
}

func (s *session) join(player *persist.Player) error {
	s.welcomed.Store(true)
	viewer, joined := s.table.Join(player, s.out)
	if !joined {
		return errTableStopped
	}
	s.viewer = viewer
	return nil
}

// claim counts the socket against that device, in place of one from an earlier hello that failed.
func (s *session) claim(device string) error {
	s.unclaim()
	if device == "" {
		return nil
	}
	err := s.group.devices.add(device)
	if err == nil {
		s.device = device
	}
	return err
}

func (s *session) unclaim() {
	if s.device != "" {
		s.group.devices.remove(s.device)
		s.device = ""
	}
}
