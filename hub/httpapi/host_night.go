package httpapi

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/internal/socket"
	"github.com/blackjack/blackjack/hub/wire"
)

func (h *hostAPI) startNight(c echo.Context) error {
	return actOn(h, c, "started a night", h.lobby.StartNight)
}

func (h *hostAPI) changeNight(c echo.Context) error {
	return actOn(h, c, "changed the night", func(change wire.NightChange) error {
		defer h.sockets.Dismiss(socket.Session.Over)
		return h.lobby.Night().Change(change)
	})
}

func (h *hostAPI) clearNight(c echo.Context) error {
	return actOn(h, c, "cleared the night", func(struct{}) error { return h.lobby.Night().Clear() })
}

func (h *hostAPI) drawRaffle(c echo.Context) error {
	return actOn(h, c, "drew in the raffle", func(struct{}) error { return h.lobby.Night().DrawRaffle() })
}

func (h *hostAPI) correctStack(c echo.Context, guest party.Guest) error {
	return h.gift(c, guest, "corrected a night's stack", h.party.Records.GiveForNight)
}

func (h *hostAPI) pastNights(c echo.Context) error {
	past, err := h.lobby.Night().Past()
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, wire.Nights{Nights: past})
}

func (h *hostAPI) standingsCSV(c echo.Context) error {
	past, err := h.lobby.Night().Past()
	if err != nil {
		return err
	}
	at := slices.IndexFunc(past, func(night wire.Night) bool { return strconv.Itoa(night.ID) == c.Param("id") })
	if at < 0 {
		return wire.Refuse(wire.NotFound, "night.unknown", "No night with that ID has finished.")
	}
	return sendCSV(c, standingRows(past[at]))
}

func standingRows(night wire.Night) [][]string {
	rows, number := [][]string{strings.Fields("place name chips bought score rounds rebuys honours raffle")}, strconv.Itoa
	for _, s := range night.Standings {
		var honours []string
		for _, honour := range night.Honours {
			if honour.Player == s.Player {
				honours = append(honours, string(honour.Kind))
			}
		}
		row := []string{
			number(s.Place), asText(s.Name), number(s.Chips), number(s.Bought), number(s.Score), number(s.Rounds), number(s.Rebuys), strings.Join(honours, " "), "",
		}
		if drawn := slices.Index(night.Raffle, s.Player); drawn >= 0 {
			row[len(row)-1] = number(drawn + 1)
		}
		if night.Tournament {
			clear(row[3:]) // It keeps none of those.
		}
		rows = append(rows, row)
	}
	return rows
}
