package httpapi

import (
	"net/http"
	"net/http/pprof"
	"strings"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/internal/party"
)

// pages are the client's addresses that hold no code.
var pages = []string{"/", "/me", "/replay", "/practice", "/train", "/learn", "/link", "/host", "/tv", "/tournament", "/night"}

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
	e.Pre(s.options.underBasePath, s.options.redirectToMeantPage)
	e.Use(s.logRequests(), s.recoverPanics(), secureHeaders, plausibleHost, sameOrigin(s.options.otherOrigins()))

	for _, r := range s.guestRoutes() {
		method, path, _ := strings.Cut(r.address, " ")
		e.Add(method, path, r.handler, s.gate.allow(r.act))
		if method == http.MethodGet {
			e.HEAD(path, r.handler, s.gate.allow(r.act))
		}
	}
	e.GET("/ws/:code", s.sockets.open) // Its hello says who has come, and each command asks again.
	for address, handler := range s.hostRoutes() {
		method, path, _ := strings.Cut(address, " ")
		e.Add(method, path, handler, s.gate.allowHost)
	}
	e.RouteNotFound("/api/host/*", echo.NotFoundHandler, s.gate.allowHost)
	return e
}

func (s *server) guestRoutes() []route {
	withPlayer := s.gate.withPlayer
	routes := []route{
		{"GET /assets/:name", party.Browse, s.site.asset},
		{"GET /healthz", party.Browse, s.health},
		{"POST /api/device", party.Browse, s.party.device},
		{"GET /api/party", party.Browse, s.party.show},
		{"GET /api/party/qr.svg", party.Browse, s.invitations.toParty},
		{"GET /api/tournament/qr.svg", party.Browse, s.invitations.toTournament},
		{"GET /api/strategy", party.Browse, showStrategy},
		{"GET /api/practice", party.Browse, findPractice},
		{"GET /api/flashcard", party.Browse, dealFlashcard},
		{"POST /api/replay", party.Browse, s.replay},
		// A browser sends no token for a page or a picture, so these three ask for themselves, by its cookie.
		{"GET /t/:code", party.Browse, s.site.tablePage},
		{"GET /tv/:code", party.Browse, s.site.tablePage},
		{"GET /api/tables/:code/qr.svg", party.Browse, s.invitations.toTable},

		{"POST /api/party", party.KeepRecord, withPlayer(s.party.offerPassword)},
		{"GET /api/me", party.KeepRecord, withPlayer(showMe)},
		{"DELETE /api/me", party.KeepRecord, withPlayer(s.me.erase)},
		{"GET /api/me/rounds", party.KeepRecord, withPlayer(s.myRounds)},
		{"GET /api/me/rounds.csv", party.KeepRecord, withPlayer(s.myRoundsCSV)},
		{"GET /api/me/settings", party.KeepRecord, withPlayer(showSettings)},
		{"PUT /api/me/settings", party.KeepRecord, withPlayer(s.me.saveSettings)},
		{"GET /api/me/training", party.KeepRecord, withPlayer(s.me.showTraining)},
		{"POST /api/me/link-code", party.KeepRecord, withPlayer(s.links.newLinkCode)},
		{"POST /api/me/recovery-code", party.KeepRecord, withPlayer(s.links.newRecoveryCode)},
		{"POST /api/me/link", party.Link, withPlayer(s.links.link)},

		{"GET /api/tables", party.Look, s.tables.list},
		{"GET /api/tables/:code", party.Look, s.tables.show},
		{"GET /api/tournament", party.Look, s.tournament.show},
		{"GET /api/night", party.Look, s.night.show},
		{"GET /api/night/brief", party.Look, s.night.showBrief},
		{"GET /api/party/wifi", party.Look, s.invitations.toWiFi},
		{"PUT /api/night/entry", party.Join, s.night.enter},
		{"POST /api/night/rebuy", party.Join, withPlayer(s.night.rebuy)},
		{"GET /api/me/claim", party.Join, withPlayer(s.claims.show)},
		{"POST /api/me/claim", party.Join, withPlayer(s.claims.make)},
		{"DELETE /api/me/claim", party.Join, withPlayer(s.claims.withdraw)},
		{"POST /api/me/training", party.Join, withPlayer(s.me.train)},
		{"POST /api/play", party.Join, withPlayer(s.tables.play)},
		{"PUT /api/tournament/entry", party.Join, s.tournament.enter},
		{"DELETE /api/tournament/entry", party.Join, withPlayer(s.tournament.withdraw)},
		{"POST /api/tables", party.OpenTable, withPlayer(s.tables.create)},
	}
	for _, path := range pages {
		routes = append(routes, route{"GET " + path, party.Browse, s.site.page})
	}
	return routes
}

func (s *server) hostRoutes() map[string]echo.HandlerFunc {
	host := &s.host
	return map[string]echo.HandlerFunc{
		"GET /api/host":                        host.showConsole,
		"PATCH /api/host/party":                host.changeParty,
		"PUT /api/host/password":               host.setPassword,
		"PUT /api/host/wifi":                   host.setWiFi,
		"GET /api/host/backup":                 host.backup,
		"POST /api/host/tables":                host.createTable,
		"PATCH /api/host/tables/:code":         host.changeTable,
		"DELETE /api/host/tables/:code":        host.closeTable,
		"POST /api/host/tournament":            host.openTournament,
		"PATCH /api/host/tournament":           host.changeTournament,
		"DELETE /api/host/tournament":          host.clearTournament,
		"GET /api/host/records":                host.findRecords,
		"PATCH /api/host/players/:id":          host.withGuest(host.changeGuest),
		"POST /api/host/players/:id/chips":     host.withGuest(host.giveChips),
		"POST /api/host/players/:id/link-code": host.withGuest(s.links.reattach),
		"POST /api/host/claims/:id":            host.approveClaim,
		"DELETE /api/host/claims/:id":          host.declineClaim,

		"POST /api/host/night":                   host.startNight,
		"PATCH /api/host/night":                  host.changeNight,
		"DELETE /api/host/night":                 host.clearNight,
		"POST /api/host/night/raffle":            host.drawRaffle,
		"POST /api/host/night/guests/:id/chips":  host.withGuest(host.correctStack),
		"GET /api/host/nights":                   host.pastNights,
		"GET /api/host/nights/:id/standings.csv": host.standingsCSV,

		"GET /metrics":             echo.WrapHandler(s.metrics.Handler()),
		"GET /debug/pprof/*":       echo.WrapHandler(http.HandlerFunc(pprof.Index)),
		"GET /debug/pprof/profile": echo.WrapHandler(http.HandlerFunc(pprof.Profile)),
		"GET /debug/pprof/trace":   echo.WrapHandler(http.HandlerFunc(pprof.Trace)),
	}
}
