package httpapi

import (
	"errors"
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// barred says why the host keeps a player from a table, or from all for no
// code. A socket or request with no device has no player ID.
func barred(party persist.Party, playerID, tableCode string) error {
	switch sanction := party.Sanctions[playerID]; {
	case sanction.Banned:
		return wire.Errorf(wire.Banned, "The host has banned this device.")
	case slices.Contains(sanction.KickedFrom, tableCode):
		return wire.Errorf(wire.Kicked, "The host has sent you from this table.")
	case party.Password != "" && !party.Admitted[playerID]:
		return wire.Errorf(wire.PasswordNeeded, "This party has a password. Ask the host for it.")
	}
	return nil
}

// playerOf is the ID of the bearer token's player, or empty for a request that has none.
func (s *server) playerOf(c echo.Context) (string, error) {
	player, err := s.store.Identify(bearerToken(c))
	if errors.Is(err, persist.ErrBadDevice) {
		return "", nil
	}
	if err != nil {
		return "", err
	}
	defer player.Release()
	return player.ID(), nil
}

func (s *server) requestBarred(c echo.Context) error {
	id, err := s.playerOf(c)
	if err != nil {
		return err
	}
	return barred(s.store.Party(), id, "")
}

func (s *server) forGuests(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if err := s.requestBarred(c); err != nil {
			return err
		}
		return next(c)
	}
}

func (s *server) showParty(c echo.Context) error {
	party := wire.Party{GuestURL: s.betterURL(c), HasPassword: s.store.Party().Password != ""}
	if err := s.requestBarred(c); err != nil {
		party.Barred = wire.AsError(err).Code
	}
	return c.JSON(http.StatusOK, party)
}

func (s *server) admit(playerID string) error {
	return s.store.ChangeParty(func(party *persist.Party) { party.Admitted[playerID] = true })
}

// givePassword takes it as people type what they are told aloud: letter case and spaces do not count.
func (s *server) givePassword(c echo.Context, player *persist.Player) error {
	var offered wire.Secret
	if err := readJSON(c, &offered); err != nil {
		return err
	}
	if password := s.store.Party().Password; password != "" {
		right := sameSecret(names.Skeleton(offered.Secret), names.Skeleton(password))
		err := s.guesses.count(player.ID(), "password", right)
		if err == nil && !right {
			err = wire.Errorf(wire.BadSecret, "That is not the password.")
		}
		if err == nil {
			err = s.admit(player.ID())
		}
		if err != nil {
			return err
		}
	}
	return s.showParty(c)
}
