package httpapi

import (
	"cmp"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/persist"
)

// gate tells the party's door who a request comes from. The door alone decides.
type gate struct {
	door  *party.Door
	lobby *lobby.Lobby
}

func (g gate) allow(act party.Act) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			if err := g.door.CheckDevice(act, bearerToken(c)); err != nil {
				return err
			}
			return next(c)
		}
	}
}

func (g gate) allowHost(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := g.door.CheckHostKey(bearerToken(c), c.RealIP()); err != nil {
			return err
		}
		return next(c)
	}
}

// withPlayer finds the bearer token's player. The cookie alone stands for none.
func (g gate) withPlayer(handler func(echo.Context, *persist.Player) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		player, err := g.door.Identify(bearerToken(c))
		if err != nil {
			return err
		}
		defer player.Release()
		return handler(c, player)
	}
}

// checkBrowser is for what a browser asks for by itself, with its cookie and no token.
func (g gate) checkBrowser(c echo.Context) error {
	return g.door.CheckDevice(party.Look, cmp.Or(bearerToken(c), cookieDevice(c)))
}

// tableIfAny is [findTable] for a route that is open to all. An unknown code is an error
// only to a browser that may look at tables, so that no other can tell which codes exist.
func (g gate) tableIfAny(c echo.Context) (*hub.Hub, error) {
	table, err := findTable(c, g.lobby)
	if err != nil && g.checkBrowser(c) != nil {
		return nil, nil
	}
	return table, err
}
