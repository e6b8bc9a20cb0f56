package httpapi

import (
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/internal/socket"
	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/hub/wire"
)

func loggedCode(table *hub.Hub) string {
	summary := table.Summary()
	return hub.LoggedCode(summary.Code, summary.Listed)
}

func (h *hostAPI) createTable(c echo.Context) error {
	var request wire.NewTable
	if err := readJSON(c, &request); err != nil {
		return err
	}
	table, err := h.lobby.Create(lobby.HostOwner, request)
	if err != nil {
		return err
	}
	return h.acted(c, "made a table", "table", loggedCode(table))
}

func (h *hostAPI) changeTable(c echo.Context) error {
	var change wire.TableChange
	if err := readJSON(c, &change); err != nil {
		return err
	}
	table, err := findTable(c, h.lobby)
	if err == nil {
		err = party.CheckTableChange(table.Summary(), change)
	}
	if err == nil {
		err = table.Change(change)
	}
	if err != nil {
		return err
	}
	// A table's first name has its code in it.
	details := strings.ReplaceAll(logged(change), table.Summary().Code, loggedCode(table))
	return h.acted(c, "changed a table", "table", loggedCode(table), "change", details)
}

func (h *hostAPI) closeTable(c echo.Context) error {
	table, err := findTable(c, h.lobby)
	if err == nil {
		err = h.lobby.Remove(table)
	}
	if err != nil {
		return err
	}
	h.sockets.Dismiss(socket.Session.Over)
	return h.acted(c, "closed a table", "table", loggedCode(table))
}
