package httpapi

import (
	"cmp"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

const (
	deviceCookie = "blackjack_device"
	// cookieLife is the most that browsers allow. Every visit renews it.
	cookieLife = 400 * 24 * time.Hour
)

func (s *server) device(c echo.Context) error {
	answer := wire.Device{Device: persist.NewDevice(), New: true}
	if kept := cookieDevice(c); persist.ValidDevice(kept) {
		answer = wire.Device{Device: kept}
	}
	// Secure only behind HTTPS: a LAN party is plain HTTP, where browsers drop such cookies.
	public := s.options.PublicURL
	c.SetCookie(&http.Cookie{
		Name: deviceCookie, Value: answer.Device, Path: cmp.Or(s.options.basePath(), "/"), MaxAge: int(cookieLife.Seconds()),
		HttpOnly: true, Secure: public != nil && public.Scheme == "https", SameSite: http.SameSiteLaxMode,
	})
	return c.JSON(http.StatusOK, answer)
}

// identify returns a device's player, whom the caller must release.
func (s *server) identify(device string) (*persist.Player, error) {
	player, err := s.store.Identify(device)
	if errors.Is(err, persist.ErrBadDevice) {
		return nil, party.ErrNoDevice
	}
	return player, err
}

// withPlayer finds the bearer token's player. The cookie alone stands for none.
func (s *server) withPlayer(handler func(echo.Context, *persist.Player) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		player, err := s.identify(bearerToken(c))
		if err != nil {
			return err
		}
		defer player.Release()
		return handler(c, player)
	}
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
