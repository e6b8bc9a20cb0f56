package httpapi

import "github.com/labstack/echo/v4"

func (h *hostAPI) openTournament(c echo.Context) error {
	return actOn(h, c, "opened a tournament", h.lobby.OpenTournament)
}

func (h *hostAPI) changeTournament(c echo.Context) error {
	return actOn(h, c, "changed the tournament", h.lobby.ChangeTournament)
}

func (h *hostAPI) clearTournament(c echo.Context) error {
	return actOn(h, c, "cleared the tournament", func(struct{}) error { return h.lobby.ClearTournament() })
}
