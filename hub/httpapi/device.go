package httpapi

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

const (
	deviceCookie = "blackjack_device"
	// cookieLife is the most that browsers allow. Every visit renews it.
	cookieLife = 400 * 24 * time.Hour
)

func (p *partyAPI) device(c echo.Context) error {
	answer := wire.Device{Device: persist.NewDevice(), New: true}
	if kept := cookieDevice(c); persist.ValidDevice(kept) {
		answer = wire.Device{Device: kept}
	}
	// Secure only behind HTTPS: a LAN party is plain HTTP, where browsers drop such cookies.
	public := p.options.PublicURL
	c.SetCookie(&http.Cookie{
		Name: deviceCookie, Value: answer.Device, Path: cmp.Or(p.options.basePath(), "/"), MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, Secure: public != nil && public.Scheme == "https", SameSite: http.SameSiteLaxMode,
	})
	return c.JSON(http.StatusOK, answer)
}

func cookieDevice(c echo.Context) string {
	cookie, err := c.Cookie(deviceCookie)
	if err != nil {
		return ""
	}
	return cookie.Value
}

func bearerToken(c echo.Context) string {
	scheme, token, _ := strings.Cut(c.Request().Header.Get("Authorization"), " ")
	if !strings.EqualFold(scheme, "Bearer") {
		return ""
	}
	return strings.TrimSpace(token)
}
