package httpapi

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/internal/socket"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// partyAPI serves the way in: a device ID, and the password.
type partyAPI struct {
	door     *party.Door
	password *party.Password
	sockets  *socket.Registry
	options  Options
}

func (p *partyAPI) show(c echo.Context) error {
	shown := p.door.Show(bearerToken(c))
	shown.GuestURL, shown.Full = p.options.preferredURL(c), p.sockets.Full()
	return c.JSON(http.StatusOK, shown)
}

func (p *partyAPI) offerPassword(c echo.Context, player *persist.Player) error {
	var password wire.Secret
	if err := readJSON(c, &password); err != nil {
		return err
	}
	if err := p.password.Offer(player.ID(), c.RealIP(), password.Secret); err != nil {
		return err
	}
	return p.show(c)
}
