package httpapi

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// withGuest finds the player whom a route names.
func (h *hostAPI) withGuest(handler func(echo.Context, party.Guest) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		guest, err := h.party.Guests.Find(c.Param("id"))
		if err != nil {
			return err
		}
		defer guest.Release()
		return handler(c, guest)
	}
}

func (h *hostAPI) actedOn(c echo.Context, guest party.Guest, act string, details ...any) error {
	h.log.Info("host "+act, append([]any{"player", guest.ID()}, details...)...)
	return h.showConsoleAbout(c, guest.Player)
}

func (h *hostAPI) changeGuest(c echo.Context, guest party.Guest) error {
	var change wire.GuestChange
	if err := readJSON(c, &change); err != nil {
		return err
	}
	if err := h.party.Sanctions.Change(guest, change); err != nil {
		return err
	}
	return h.actedOn(c, guest, "changed a player", "change", logged(change))
}

func (h *hostAPI) giveChips(c echo.Context, guest party.Guest) error {
	return h.gift(c, guest, "gave chips", h.party.Records.Give)
}

func (h *hostAPI) gift(c echo.Context, guest party.Guest, act string, give func(*persist.Player, int) error) error {
	var gift wire.Gift
	if err := readJSON(c, &gift); err != nil {
		return err
	}
	if err := give(guest.Player, gift.Chips); err != nil {
		return err
	}
	return h.actedOn(c, guest, act, "chips", gift.Chips)
}

func (h *hostAPI) findRecords(c echo.Context) error {
	found, err := h.party.Guests.Search(c.QueryParam("name"))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, wire.Guests{Guests: found})
}
