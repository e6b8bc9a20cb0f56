package httpapi

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/holds"
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// findTable looks up a route's code, which echo leaves escaped whenever the client escaped it otherwise than Go would.
func (s *server) findTable(c echo.Context) (*hub.Hub, error) {
	code, _ := url.PathUnescape(c.Param("code")) // What cannot be read is no table's code.
	return s.lobby.Find(code)
}

func (s *server) listTables(c echo.Context) error {
	answer, playerID := wire.Tables{HostTablesOnly: s.store.Party().HostTablesOnly}, ""
	err := s.ifPlayer(bearerToken(c), func(player *persist.Player) {
		playerID, answer.Held = player.ID(), holds.List(player.Holds())
	})
	if err != nil {
		return err
	}
	answer.Tables = append([]wire.Table{}, s.lobby.ListedFor(playerID)...)
	return c.JSON(http.StatusOK, answer)
}

func (s *server) showTable(c echo.Context) error {
	table, err := s.findTable(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, table.Summary())
}

func (s *server) createTable(c echo.Context, player *persist.Player) error {
	var request wire.NewTable
	err := readJSON(c, &request)
	if err == nil && strings.TrimSpace(request.Name) != "" {
		err = s.check(party.Speak, party.Visitor{Player: player.ID()})
	}
	if err != nil {
		return err
	}
	table, err := s.lobby.Create(player.ID(), request)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, table.Summary())
}

func (s *server) play(c echo.Context, player *persist.Player) error {
	if err := readJSON(c, &struct{}{}); err != nil {
		return err
	}
	table, err := s.lobby.Seat(player)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, table)
}

// sayWhere names the tables in the refusal of a player who has chips at stake. Other errors stay as they are.
func (s *server) sayWhere(err error, player *persist.Player) error {
	if !errors.Is(err, persist.ErrChipsAtStake) {
		return err
	}
	var names []string
	for _, held := range holds.List(player.Holds()) {
		if table, err := s.lobby.Find(held.Table); err == nil {
			names = append(names, table.Summary().Name)
		}
	}
	return wire.Errorf(wire.ChipsAtStake, "You have chips at stake at %s. Finish that round or clear the bet first.",
		cmp.Or(strings.Join(names, " and "), "a table"))
}
