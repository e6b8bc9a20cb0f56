package httpapi

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// statuses holds every code whose status is not 400.
var statuses = map[wire.Code]int{
	wire.BadDevice:      http.StatusUnauthorized,
	wire.BadOrigin:      http.StatusForbidden,
	wire.UnknownTable:   http.StatusNotFound,
	wire.NotFound:       http.StatusNotFound,
	wire.BadMethod:      http.StatusMethodNotAllowed,
	wire.ChipsAtStake:   http.StatusConflict,
	wire.BadKey:         http.StatusUnauthorized,
	wire.BadSecret:      http.StatusForbidden,
	wire.PasswordNeeded: http.StatusForbidden,
	wire.Banned:         http.StatusForbidden,
	wire.Kicked:         http.StatusForbidden,
	wire.Muted:          http.StatusForbidden,
	wire.HostTablesOnly: http.StatusForbidden,
	wire.UnknownPlayer:  http.StatusNotFound,
	wire.TooFast:        http.StatusTooManyRequests,
	wire.TooManyTables:  http.StatusTooManyRequests,
	wire.TooManyDevices: http.StatusTooManyRequests,
	wire.ServerFull:     http.StatusServiceUnavailable,
	wire.TooLarge:       http.StatusRequestEntityTooLarge,
	wire.Internal:       http.StatusInternalServerError,
	wire.Unavailable:    http.StatusServiceUnavailable,
}

var errDisplaced = wire.Refuse(wire.Unavailable, "server.store_displaced",
	"The store's file is no longer the server's own. Its log and the host's console say what to do.")

var errDamaged = wire.Refuse(wire.Unavailable, "server.store_damaged",
	"The store is damaged. Stop the server and run blackjack repair, as its log and the host's console show.")

func (s *server) sendError(err error, c echo.Context) {
	if c.Response().Committed {
		return
	}
	switch {
	case errors.Is(err, persist.ErrNotSaved) && s.lobby.Config().Store.Safety().Mishap == persist.WrittenOver:
		err = errDisplaced
	case errors.Is(err, persist.ErrDamaged):
		err = errDamaged
	case errors.Is(err, persist.ErrNotSaved):
		s.log.Error("request failed", "route", c.Path(), "error", err)
		err = wire.Refuse(wire.Unavailable, "server.cannot_write", "The server cannot write to its disk, so nothing was done. Is the disk full?")
	case errors.Is(err, echo.ErrNotFound) && strings.HasPrefix(c.Request().Header.Get("Accept"), "text/html"):
		_ = s.site.notFoundPage(c) // Whoever mistyped an address gets the lobby.
		return
	case errors.Is(err, echo.ErrNotFound):
		err = wire.Refuse(wire.NotFound, "request.not_found", "There is nothing at that address.")
	case errors.Is(err, echo.ErrMethodNotAllowed):
		err = wire.Refuse(wire.BadMethod, "request.bad_method", "That address does not take this method.")
	}
	refusal := wire.AsError(err)
	s.metrics.Refusal(refusal.Code)
	switch refusal.Code {
	case wire.Internal:
		s.log.Error("request failed", "route", c.Path(), "error", err)
	case wire.BadDevice:
		c.Response().Header().Set("WWW-Authenticate", "Bearer")
	}
	_ = c.JSON(cmp.Or(statuses[refusal.Code], http.StatusBadRequest), refusal) // The client may be gone.
}
