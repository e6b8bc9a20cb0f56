package httpapi

import (
	"cmp"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/lan"
)

// betterURL is the server's own address for guests, where the request's would
// lead them nowhere: to their own device, or to a name that not every phone resolves.
func (s *server) betterURL(c echo.Context) string {
	if s.options.PublicURL != nil {
		return s.options.PublicURL.String()
	}
	host := strings.ToLower((&url.URL{Host: c.Request().Host}).Hostname())
	ip, _ := netip.ParseAddr(host)
	useless := ip.IsLoopback() || ip.IsUnspecified() || strings.HasSuffix("."+host, ".localhost") || strings.HasSuffix(host, ".local")
	if !useless || s.options.GuestURL == nil {
		return ""
	}
	return s.options.GuestURL()
}

func (s *server) guestURL(c echo.Context) string {
	return cmp.Or(s.betterURL(c), "http://"+c.Request().Host)
}

func (s *server) partyQR(c echo.Context) error { return sendQR(c, s.guestURL(c)) }

func (s *server) tournamentQR(c echo.Context) error { return sendQR(c, s.guestURL(c)+"/tournament") }

func (s *server) tableQR(c echo.Context) error {
	if err := s.checkBrowser(c); err != nil {
		return err
	}
	table, err := s.findTable(c)
	if err != nil {
		return err
	}
	return sendQR(c, s.guestURL(c)+"/t/"+table.Summary().Code)
}

func sendQR(c echo.Context, link string) error {
	svg, err := lan.QRSVG(link)
	if err != nil {
		return err
	}
	return c.Blob(http.StatusOK, contentTypes[".svg"], svg)
}
