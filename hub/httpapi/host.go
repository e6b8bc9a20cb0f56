package httpapi

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/internal/socket"
	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

const backupTime = time.Hour

// hostAPI serves the host's console. It logs every act, and answers it with the console.
type hostAPI struct {
	party   party.Party
	lobby   *lobby.Lobby
	sockets *socket.Registry
	options Options
	log     *slog.Logger
}

func (h *hostAPI) showConsole(c echo.Context) error { return h.showConsoleAbout(c, nil) }

func (h *hostAPI) showConsoleAbout(c echo.Context, about *persist.Player) error {
	console, err := h.party.Console.Show(about)
	if err != nil {
		return err
	}
	console.GuestURL, console.Public, console.Full = h.options.guestURL(c), h.options.PublicURL != nil, h.sockets.Full()
	return c.JSON(http.StatusOK, console)
}

func (h *hostAPI) acted(c echo.Context, act string, details ...any) error {
	h.log.Info("host "+act, details...)
	return h.showConsole(c)
}

// actOn serves an act whose whole request may be logged.
func actOn[T any](h *hostAPI, c echo.Context, act string, do func(T) error) error {
	var request T
	if err := readJSON(c, &request); err != nil {
		return err
	}
	if err := do(request); err != nil {
		return err
	}
	return h.acted(c, act, "request", logged(request))
}

// logged is a change as its request gave it. The log quotes it, so a name in it stays text.
func logged(change any) string {
	text, _ := json.Marshal(change)
	return string(text)
}

func (h *hostAPI) changeParty(c echo.Context) error {
	return actOn(h, c, "changed the party", h.party.Door.Change)
}

func (h *hostAPI) setPassword(c echo.Context) error {
	var password wire.Secret
	if err := readJSON(c, &password); err != nil {
		return err
	}
	on, err := h.party.Password.Set(password.Secret)
	if err != nil {
		return err
	}
	return h.acted(c, "set the password", "on", on)
}

func (h *hostAPI) setWiFi(c echo.Context) error {
	var wifi wire.WiFi
	if err := readJSON(c, &wifi); err != nil {
		return err
	}
	if h.options.PublicURL != nil && wifi != (wire.WiFi{}) {
		return wire.Refuse(wire.BadMessage, "wifi.public", "A server with a public address shows no Wi-Fi, since anyone could open its TV page.")
	}
	if err := h.party.Door.SetWiFi(wifi); err != nil {
		return err
	}
	return h.acted(c, "set the Wi-Fi")
}

func (h *hostAPI) backup(c echo.Context) error {
	header := c.Response().Header()
	_ = http.NewResponseController(c.Response()).SetWriteDeadline(time.Now().Add(backupTime)) // Without, it has the usual minute.
	header.Set("Content-Type", "application/octet-stream")
	header.Set("Content-Disposition", `attachment; filename="blackjack.db"`)
	if err := h.lobby.Config().Store.WriteBackup(c.Response()); err != nil {
		header.Del("Content-Type")
		header.Del("Content-Disposition")
		return err
	}
	h.log.Info("host took a backup")
	return nil
}
