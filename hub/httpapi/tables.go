package httpapi

import (
	"net/http"
	"net/url"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/holds"
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// tablesAPI serves the lobby to guests.
type tablesAPI struct {
	lobby *lobby.Lobby
	door  *party.Door
	names *party.Names
}

// findTable looks up a route's code, which echo leaves escaped whenever the client escaped it otherwise than Go would.
func findTable(c echo.Context, tables *lobby.Lobby) (*hub.Hub, error) {
	code, _ := url.PathUnescape(c.Param("code")) // What cannot be read is no table's code.
	return tables.Find(code)
}

func (t *tablesAPI) list(c echo.Context) error {
	answer, playerID := wire.Tables{HostTablesOnly: t.door.HostTablesOnly()}, ""
	err := t.door.IfPlayer(bearerToken(c), func(player *persist.Player) {
		playerID, answer.Held = player.ID(), holds.List(player.Holds())
	})
	if err != nil {
		return err
	}
	answer.Tables = append([]wire.Table{}, t.lobby.ListedFor(playerID)...)
	return c.JSON(http.StatusOK, answer)
}

func (t *tablesAPI) show(c echo.Context) error {
	table, err := findTable(c, t.lobby)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, table.Summary())
}

func (t *tablesAPI) create(c echo.Context, player *persist.Player) error {
	var request wire.NewTable
	if err := readJSON(c, &request); err != nil {
		return err
	}
	if err := t.names.CheckTableName(player.ID(), request.Name); err != nil {
		return err
	}
	table, err := t.lobby.Create(player.ID(), request)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, table.Summary())
}

func (t *tablesAPI) play(c echo.Context, player *persist.Player) error {
	if err := readJSON(c, &struct{}{}); err != nil {
		return err
	}
	table, err := t.lobby.Seat(player)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, table)
}
