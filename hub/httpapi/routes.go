package httpapi

import (
	"net/http"
	"net/http/pprof"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/party"
)

// pages are the client's addresses that hold no code.
var pages = []string{"/", "/me", "/replay", "/practice", "/link", "/host", "/tv", "/tournament"}

// route has no handler without an act, so that nobody can add one and forget who may use it.
type route struct {
	address string // as in "GET /api/tables"
	act     party.Act
	handler echo.HandlerFunc
}

func (s *server) routes() *echo.Echo {
	e := echo.New()
	e.HTTPErrorHandler = s.sendError
	e.IPExtractor = addressOfClient(s.options.TrustedProxies)
	e.Pre(s.options.underBasePath, s.options.toPageMeant)
	e.Use(s.logRequests(), s.recoverPanics(), secureHeaders, sameOrigin(s.options.otherOrigins()))

	for _, r := range s.guestRoutes() {
		method, path, _ := strings.Cut(r.address, " ")
		e.Add(method, path, r.handler, s.allow(r.act))
		if method == http.MethodGet {
			e.HEAD(path, r.handler, s.allow(r.act))
		}
	}
	e.GET("/ws/:code", s.socket) // Its hello says who has come, and each command asks again.
	for address, handler := range s.hostRoutes() {
		method, path, _ := strings.Cut(address, " ")
		e.Add(method, path, handler, s.allowHost)
	}
	e.RouteNotFound("/api/host/*", echo.NotFoundHandler, s.allowHost)
	return e
}

func (s *server) guestRoutes() []route {
	routes := []route{
		{"GET /assets/:name", party.Browse, s.asset},
		{"GET /healthz", party.Browse, s.health},
		{"POST /api/device", party.Browse, s.device},
		{"GET /api/party", party.Browse, s.showParty},
		{"GET /api/party/qr.svg", party.Browse, s.partyQR},
		{"GET /api/tournament/qr.svg", party.Browse, s.tournamentQR},
		{"GET /api/strategy", party.Browse, showStrategy},
		{"GET /api/practice", party.Browse, findPractice},
		{"POST /api/replay", party.Browse, s.replay},
		// A browser sends no token for a page or a picture, so these three ask for themselves, by its cookie.
		{"GET /t/:code", party.Browse, s.tablePage},
		{"GET /tv/:code", party.Browse, s.tablePage},
		{"GET /api/tables/:code/qr.svg", party.Browse, s.tableQR},

		{"POST /api/party", party.KeepRecord, s.withPlayer(s.givePassword)},
		{"GET /api/me", party.KeepRecord, s.withPlayer(me)},
		{"DELETE /api/me", party.KeepRecord, s.withPlayer(s.notEntered(s.eraseMe))},
		{"GET /api/me/rounds", party.KeepRecord, s.withPlayer(s.myRounds)},
		{"GET /api/me/rounds.csv", party.KeepRecord, s.withPlayer(s.myRoundsCSV)},
		{"GET /api/me/settings", party.KeepRecord, s.withPlayer(mySettings)},
		{"PUT /api/me/settings", party.KeepRecord, s.withPlayer(saveSettings)},
		{"POST /api/me/link-code", party.KeepRecord, s.withPlayer(s.makeLinkCode)},
		{"POST /api/me/recovery-code", party.KeepRecord, s.withPlayer(makeRecoveryCode)},
		{"POST /api/me/link", party.Link, s.withPlayer(s.notEntered(s.link))},

		{"GET /api/tables", party.Look, s.listTables},
		{"GET /api/tables/:code", party.Look, s.showTable},
		{"GET /api/tournament", party.Look, s.showTournament},
		{"POST /api/play", party.Join, s.withPlayer(s.play)},
		{"PUT /api/tournament/entry", party.Join, s.withPlayer(s.enterTournament)},
		{"DELETE /api/tournament/entry", party.Join, s.withPlayer(s.leaveTournament)},
		{"POST /api/tables", party.OpenTable, s.withPlayer(s.createTable)},
	}
	for _, path := range pages {
		routes = append(routes, route{"GET " + path, party.Browse, s.page})
	}
	return routes
}

func (s *server) hostRoutes() map[string]echo.HandlerFunc {
	return map[string]echo.HandlerFunc{
		"GET /api/host":                        s.showConsole,
		"PATCH /api/host/party":                s.changeParty,
		"PUT /api/host/password":               s.setPassword,
		"GET /api/host/backup":                 s.backup,
		"POST /api/host/tables":                s.hostMakesTable,
		"PATCH /api/host/tables/:code":         s.changeTable,
		"DELETE /api/host/tables/:code":        s.closeTable,
		"POST /api/host/tournament":            s.openTournament,
		"PATCH /api/host/tournament":           s.changeTournament,
		"DELETE /api/host/tournament":          s.clearTournament,
		"GET /api/host/records":                s.findRecords,
		"PATCH /api/host/players/:id":          s.withGuest(s.changeGuest),
		"POST /api/host/players/:id/chips":     s.withGuest(s.giveChips),
		"POST /api/host/players/:id/link-code": s.withGuest(s.reattach),

		"GET /metrics":             echo.WrapHandler(s.metrics.Handler()),
		"GET /debug/pprof/*":       echo.WrapHandler(http.HandlerFunc(pprof.Index)),
		"GET /debug/pprof/profile": echo.WrapHandler(http.HandlerFunc(pprof.Profile)),
		"GET /debug/pprof/trace":   echo.WrapHandler(http.HandlerFunc(pprof.Trace)),
	}
}
