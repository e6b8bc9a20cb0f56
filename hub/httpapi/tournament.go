package httpapi

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

func (s *server) showTournament(c echo.Context) error {
	shown := s.lobby.Tournament()
	err := s.ifPlayer(bearerToken(c), func(player *persist.Player) {
		shown.You, shown.YourName, shown.Visitor = player.ID(), player.Profile().Name, !player.Stored()
	})
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, shown)
}

func (s *server) enterTournament(c echo.Context, player *persist.Player) error {
	var entry wire.Entry
	err := readJSON(c, &entry)
	if err == nil && strings.TrimSpace(entry.Name) != "" && s.check(party.Speak, party.Visitor{Player: player.ID()}) == nil {
		err = rename(player, entry.Name)
	}
	if err == nil {
		err = s.lobby.Enter(player.ID(), names.Shown(player.Profile().Name, player.ID()))
	}
	if err != nil {
		return err
	}
	return s.showTournament(c)
}

func (s *server) leaveTournament(c echo.Context, player *persist.Player) error {
	if err := s.lobby.Withdraw(player.ID()); err != nil {
		return err
	}
	return s.showTournament(c)
}

// notEntered guards what would part a device from its place in the tournament.
func (s *server) notEntered(handler func(echo.Context, *persist.Player) error) func(echo.Context, *persist.Player) error {
	return func(c echo.Context, player *persist.Player) error {
		if s.lobby.Entered(player.ID()) {
			return wire.Errorf(wire.InTournament, "You are in the tournament. Withdraw, or wait until it has finished.")
		}
		return handler(c, player)
	}
}

func (s *server) openTournament(c echo.Context) error {
	return actOn(s, c, "opened a tournament", s.lobby.OpenTournament)
}

func (s *server) changeTournament(c echo.Context) error {
	return actOn(s, c, "changed the tournament", s.lobby.ChangeTournament)
}

func (s *server) clearTournament(c echo.Context) error {
	return actOn(s, c, "cleared the tournament", func(struct{}) error { return s.lobby.ClearTournament() })
}

func actOn[T any](s *server, c echo.Context, act string, do func(T) error) error {
	var request T
	err := readJSON(c, &request)
	if err == nil {
		err = do(request)
	}
	if err != nil {
		return err
	}
	return s.acted(c, act, "request", logged(request))
}
