package httpapi

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// claimsAPI serves "I have played here before" to guests.
type claimsAPI struct{ claims *party.Claims }

func (a *claimsAPI) show(c echo.Context, player *persist.Player) error {
	return c.JSON(http.StatusOK, a.claims.Show(player.ID()))
}

func (a *claimsAPI) make(c echo.Context, player *persist.Player) error {
	var entry wire.Entry
	if err := readJSON(c, &entry); err != nil {
		return err
	}
	if err := a.claims.Make(player, c.RealIP(), entry.Name); err != nil {
		return err
	}
	return a.show(c, player)
}

func (a *claimsAPI) withdraw(c echo.Context, player *persist.Player) error {
	a.claims.Withdraw(player.ID())
	return a.show(c, player)
}

func (h *hostAPI) approveClaim(c echo.Context) error {
	return actOn(h, c, "approved a claim", func(approval wire.Approval) error { return h.party.Claims.Approve(c.Param("id"), approval.Record) })
}

func (h *hostAPI) declineClaim(c echo.Context) error {
	return actOn(h, c, "declined a claim", func(struct{}) error { return h.party.Claims.Decline(c.Param("id")) })
}
