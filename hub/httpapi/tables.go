package httpapi

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// listTables leaves out those that the player was kicked from.
func (s *server) listTables(c echo.Context) error {
	id, err := s.playerOf(c)
	if err != nil {
		return err
	}
	party := s.store.Party()
	open := slices.DeleteFunc(append([]wire.Table{}, s.lobby.Listed()...), func(t wire.Table) bool { return barred(party, id, t.Code) != nil })
	return c.JSON(http.StatusOK, wire.Tables{Tables: open})
}

func (s *server) showTable(c echo.Context) error {
	table, err := s.lobby.Find(c.Param("code"))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, table.Summary())
}

func (s *server) createTable(c echo.Context, player *persist.Player) error {
	var request wire.NewTable
	if err := readJSON(c, &request); err != nil {
		return err
	}
	table, err := s.lobby.Create(player.ID(), request)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, table.Summary())
}
