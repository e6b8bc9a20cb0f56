package httpapi

import (
	"net/http"
	"slices"

	"github.com/labstack/echo/v4"
	"github.com/labstack/echo/v4/middleware"

	"github.com/blackjack/blackjack/hub/wire"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; " +
	"media-src data:; connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// inertTypes never make a page, so a page's policies would only cost them bytes. A worker would need
// the content policy on its script, but the client starts none.
var inertTypes = []string{contentTypes[".js"], contentTypes[".css"], contentTypes[".json"]}

func secureHeaders(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		header := c.Response().Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		c.Response().Before(func() {
			if slices.Contains(inertTypes, header.Get("Content-Type")) {
				header.Del("Content-Security-Policy")
				header.Del("Referrer-Policy")
			}
		})
		return next(c)
	}
}

// maxHostBytes is the longest name that DNS allows, with a port.
const maxHostBytes = 254 + len(":65535")

// plausibleHost guards the links and QR codes that are made of a request's Host.
func plausibleHost(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		if len(c.Request().Host) > maxHostBytes {
			return wire.Refuse(wire.BadMessage, "request.host_too_long", "The Host header can have up to {bytes} bytes.", maxHostBytes)
		}
		return next(c)
	}
}

var errOtherSite = wire.Refuse(wire.BadOrigin, "request.other_site", "Requests from pages of other sites are refused.")

// sameOrigin refuses writes and sockets that another site's page asks for.
func sameOrigin(alsoOurs []string) echo.MiddlewareFunc {
	protection := http.NewCrossOriginProtection()
	for _, origin := range alsoOurs {
		_ = protection.AddTrustedOrigin(origin) // It was checked when it was read.
	}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) error {
			request := *c.Request()
			if c.IsWebSocket() {
				request.Method = http.MethodPost // An upgrade is a GET, which the check takes for harmless.
			}
			if protection.Check(&request) != nil {
				return errOtherSite
			}
			return next(c)
		}
	}
}

// logRequests logs the route and never the URL, which may hold a private table's code.
func (s *server) logRequests() echo.MiddlewareFunc {
	return middleware.RequestLoggerWithConfig(middleware.RequestLoggerConfig{
		LogMethod: true, LogRoutePath: true, LogStatus: true, LogLatency: true, HandleError: true,
		LogValuesFunc: func(_ echo.Context, v middleware.RequestLoggerValues) error {
			s.log.Debug("request", "method", v.Method, "route", v.RoutePath, "status", v.Status, "took", v.Latency)
			return nil
		},
	})
}

func (s *server) recoverPanics() echo.MiddlewareFunc {
	return middleware.RecoverWithConfig(middleware.RecoverConfig{
		DisableStackAll: true,
		LogErrorFunc: func(c echo.Context, err error, stack []byte) error {
			s.log.Error("panic in a request", "route", c.Path(), "error", err, "stack", string(stack))
			return err
		},
	})
}
