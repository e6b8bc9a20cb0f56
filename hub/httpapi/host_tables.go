package httpapi

import (
	"encoding/json"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/hub/wire"
)

// logged is a change as its request gave it. The log quotes it, so a name in it stays text.
func logged(change any) string {
	text, _ := json.Marshal(change)
	return string(text)
}

func loggedCode(table *hub.Hub) string {
	summary := table.Summary()
	return hub.LoggedCode(summary.Code, summary.Listed)
}

func (s *server) hostMakesTable(c echo.Context) error {
	var request wire.NewTable
	if err := readJSON(c, &request); err != nil {
		return err
	}
	table, err := s.lobby.Create(lobby.HostOwner, request)
	if err != nil {
		return err
	}
	return s.acted(c, "made a table", "table", loggedCode(table))
}

func (s *server) changeTable(c echo.Context) error {
	var change wire.TableChange
	if err := readJSON(c, &change); err != nil {
		return err
	}
	table, err := s.findTable(c)
	if err == nil && table.Summary().Tournament && (change.Paused != nil || change.Locked != nil) {
		err = wire.Errorf(wire.InTournament, "Pause the whole tournament, and not one of its tables.")
	}
	if err == nil {
		err = table.Change(change)
	}
	if err != nil {
		return err
	}
	// A table's first name has its code in it.
	details := strings.ReplaceAll(logged(change), table.Summary().Code, loggedCode(table))
	return s.acted(c, "changed a table", "table", loggedCode(table), "change", details)
}

func (s *server) closeTable(c echo.Context) error {
	table, err := s.findTable(c)
	if err == nil {
		err = s.lobby.Remove(table)
	}
	if err != nil {
		return err
	}
	s.sockets.dismiss((*session).tableEnded)
	return s.acted(c, "closed a table", "table", loggedCode(table))
}
