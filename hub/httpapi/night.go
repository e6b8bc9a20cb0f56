package httpapi

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// nightAPI serves the night to guests and to the TV.
type nightAPI struct {
	lobby   *lobby.Lobby
	door    *party.Door
	entries *party.Entries
}

func (n *nightAPI) view(c echo.Context) (wire.Night, error) {
	var playerID, name string
	err := n.door.IfPlayer(bearerToken(c), func(player *persist.Player) { playerID, name = player.ID(), player.Profile().Name })
	shown := n.lobby.Night().View(playerID)
	shown.YourName = name
	return shown, err
}

func (n *nightAPI) show(c echo.Context) error { return n.showWithTable(c, "") }

func (n *nightAPI) showWithTable(c echo.Context, code string) error {
	shown, err := n.view(c)
	if err != nil {
		return err
	}
	shown.Table = code
	return c.JSON(http.StatusOK, shown)
}

func (n *nightAPI) showBrief(c echo.Context) error {
	shown, err := n.view(c)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, shown.NightBrief)
}

func (n *nightAPI) enter(c echo.Context) error {
	var entry wire.NightEntry
	if err := readJSON(c, &entry); err != nil {
		return err
	}
	code, err := n.entries.EnterNight(bearerToken(c), entry)
	if err != nil {
		return err
	}
	return n.showWithTable(c, code)
}

func (n *nightAPI) rebuy(c echo.Context, player *persist.Player) error {
	if err := readJSON(c, &struct{}{}); err != nil {
		return err
	}
	if err := n.lobby.Night().Rebuy(player); err != nil {
		return err
	}
	return n.show(c)
}
