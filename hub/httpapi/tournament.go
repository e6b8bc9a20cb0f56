package httpapi

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// tournamentAPI serves the tournament to guests.
type tournamentAPI struct {
	lobby   *lobby.Lobby
	door    *party.Door
	entries *party.Entries
}

func (t *tournamentAPI) show(c echo.Context) error {
	shown := t.lobby.Tournament()
	err := t.door.IfPlayer(bearerToken(c), func(player *persist.Player) {
		shown.You, shown.YourName, shown.Visitor = player.ID(), player.Profile().Name, !player.Stored()
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, shown)
}

func (t *tournamentAPI) enter(c echo.Context) error {
	var entry wire.Entry
	if err := readJSON(c, &entry); err != nil {
		return err
	}
	if err := t.entries.Enter(bearerToken(c), entry.Name); err != nil {
		return err
	}
	return t.show(c)
}

func (t *tournamentAPI) withdraw(c echo.Context, player *persist.Player) error {
	if err := t.lobby.Withdraw(player.ID()); err != nil {
		return err
	}
	return t.show(c)
}
