package httpapi

import (
	"cmp"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/lan"
	"github.com/blackjack/blackjack/hub/wire"
)

// preferredURL is the server's own address for guests, where the request's would
// lead them nowhere: to their own device, or to a name that not every phone resolves.
func (o Options) preferredURL(c echo.Context) string {
	if o.PublicURL != nil {
		return o.PublicURL.String()
	}
	host := strings.ToLower((&url.URL{Host: c.Request().Host}).Hostname())
	ip, _ := netip.ParseAddr(host)
	useless := ip.IsLoopback() || ip.IsUnspecified() || strings.HasSuffix("."+host, ".localhost") || strings.HasSuffix(host, ".local")
	if !useless || o.GuestURL == nil {
		return ""
	}
	return o.GuestURL()
}

func (o Options) guestURL(c echo.Context) string {
	return cmp.Or(o.preferredURL(c), "http://"+c.Request().Host)
}

// invitations draws QR codes that lead guests in.
type invitations struct {
	gate    gate
	options Options
}

func (i *invitations) toParty(c echo.Context) error { return sendQR(c, i.options.guestURL(c)) }

func (i *invitations) toTournament(c echo.Context) error {
	return sendQR(c, i.options.guestURL(c)+"/tournament")
}

func (i *invitations) toTable(c echo.Context) error {
	if err := i.gate.checkBrowser(c); err != nil {
		return err
	}
	table, err := findTable(c, i.gate.lobby)
	if err != nil {
		return err
	}
	return sendQR(c, i.options.guestURL(c)+"/t/"+table.Summary().Code)
}

// toWiFi gives nothing under a public URL, even for a network that was set before the server had one.
func (i *invitations) toWiFi(c echo.Context) error {
	wifi := i.gate.door.WiFi()
	if wifi.Name == "" || i.options.PublicURL != nil {
		return c.JSON(http.StatusOK, wire.WiFiCode{})
	}
	svg, err := lan.QRSVG(party.WiFiLink(wifi))
	if err != nil {
		return err
	}
	return c.JSON(http.StatusOK, wire.WiFiCode{Name: wifi.Name, QR: string(svg)})
}

func sendQR(c echo.Context, link string) error {
	svg, err := lan.QRSVG(link)
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, contentTypes[".svg"], svg)
}
