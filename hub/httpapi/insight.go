package httpapi

import (
	"net/http"
	"net/http/pprof"

	"github.com/labstack/echo/v4"
)

// insightRoutes shows the host the server's figures and profiles.
func (s *server) insightRoutes(e *echo.Echo) {
	for path, handler := range map[string]http.Handler{
		"/metrics":             s.metrics.Handler(),
		"/debug/pprof/*":       http.HandlerFunc(pprof.Index),
		"/debug/pprof/profile": http.HandlerFunc(pprof.Profile),
		"/debug/pprof/trace":   http.HandlerFunc(pprof.Trace),
	} {
		e.GET(path, echo.WrapHandler(handler), s.forHost)
	}
}
