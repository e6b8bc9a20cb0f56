package httpapi

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

func (s *server) health(c echo.Context) error {
	store := s.lobby.Config().Store
	switch safety := store.Safety(); {
	case safety.Mishap != "" && (safety.Mishap != persist.Deleted || safety.SavedAs == ""):
		return errDisplaced
	case safety.Repair != "":
		return errDamaged
	case !store.Healthy():
		return wire.Refuse(wire.Unavailable, "server.cannot_save", "The server cannot save.")
	}
	return c.String(http.StatusOK, "ok\n")
}
