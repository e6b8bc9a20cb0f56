package httpapi

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

func (s *server) showParty(c echo.Context) error {
	answer := wire.Party{GuestURL: s.betterURL(c), HasPassword: s.store.Party().Password != ""}
	if err := s.checkDevice(party.Look, bearerToken(c)); err != nil {
		answer.Barred = wire.AsError(err).Code
	}
	return c.JSON(http.StatusOK, answer)
}

func (s *server) admit(playerID string) error {
	return s.store.ChangeParty(func(p *persist.Party) { p.Admitted[playerID] = true })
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
