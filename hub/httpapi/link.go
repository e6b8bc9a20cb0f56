package httpapi

import (
	"log/slog"
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/lan"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// linksAPI serves the codes that lead another browser to a player's record.
type linksAPI struct {
	gate    gate
	links   *party.Links
	options Options
	log     *slog.Logger
}

func (l *linksAPI) newLinkCode(c echo.Context, player *persist.Player) error {
	link, err := l.links.NewLinkCode(player)
	if err != nil {
		return err
	}
	return l.sendLink(c, link)
}

func (l *linksAPI) reattach(c echo.Context, guest party.Guest) error {
	link, err := l.links.Reattach(guest.Player)
	if err != nil {
		return err
	}
	l.log.Info("host made a link code", "player", guest.ID())
	return l.sendLink(c, link)
}

func (l *linksAPI) sendLink(c echo.Context, link wire.LinkCode) error {
	link.URL = l.options.guestURL(c) + "/link#" + link.Code // After the #, the code reaches no log.
	svg, err := lan.QRSVG(link.URL)
	if err != nil {
		return err
	}
	link.QR = string(svg)
	return c.JSON(http.StatusOK, link)
}

func (l *linksAPI) newRecoveryCode(c echo.Context, player *persist.Player) error {
	code, err := l.links.NewRecoveryCode(player)
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, code)
}

func (l *linksAPI) link(c echo.Context, old *persist.Player) error {
	// An entrant is told so whatever they sent, as in the first release.
	if err := l.links.CheckNotEntered(old); err != nil {
		return err
	}
	var code wire.Secret
	if err := readJSON(c, &code); err != nil {
		return err
	}
	if err := l.links.Link(bearerToken(c), old, c.RealIP(), code.Secret); err != nil {
		return err
	}
	return l.gate.withPlayer(showMe)(c)
}
