package httpapi

import (
	"cmp"
	"errors"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/persist"
)

// These tell the party who is asking. It alone decides.

func (s *server) allow(act party.Act) echo.MiddlewareFunc {
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		if len(act) == 0 {
			return next // With no condition to meet, nobody need be looked up.
		}
		return func(c echo.Context) error {
			if err := s.checkDevice(act, bearerToken(c)); err != nil {
				return err
			}
			return next(c)
		}
	}
}

// allowHost goes by the key alone, never by where a request comes from. The key
// is too long to find, so guests who share an address with a guesser cannot lock the host out.
func (s *server) allowHost(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		key := bearerToken(c)
		refusal := s.check(party.Host, party.Visitor{Host: sameSecret(key, s.store.Party().HostKey)})
		if refusal == nil {
			return next(c)
		}
		if key == "" { // Asking without one is no guess.
			return refusal
		}
		return cmp.Or(s.guesses.count("host key from "+c.RealIP(), "", false), refusal)
	}
}

func (s *server) check(act party.Act, who party.Visitor) error {
	return act.Check(s.store.Party(), who)
}

func (s *server) checkDevice(act party.Act, device string) error {
	var who party.Visitor
	err := s.ifPlayer(device, func(player *persist.Player) { who.Player = player.ID() })
	return cmp.Or(err, s.check(act, who))
}

// checkBrowser is for what a browser asks for by itself, with its cookie and no token.
func (s *server) checkBrowser(c echo.Context) error {
	return s.checkDevice(party.Look, cmp.Or(bearerToken(c), cookieDevice(c)))
}

// ifPlayer calls use with the device's player, unless that is no device.
func (s *server) ifPlayer(device string, use func(*persist.Player)) error {
	player, err := s.store.Identify(device)
	if errors.Is(err, persist.ErrBadDevice) {
		return nil
	}
	if err == nil {
		defer player.Release()
		use(player)
	}
	return err
}
