package httpapi

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/metrics"
	"github.com/blackjack/blackjack/hub/wire"
)

// refusals gives, for each kind of caller, the code that turns them away. The rest get through.
type refusals map[string]wire.Code

var (
	turnedAway = []wire.Code{wire.BadDevice, wire.BadKey, wire.Banned, wire.Kicked, wire.Muted, wire.PasswordNeeded, wire.HostTablesOnly}

	anyone    = refusals{}
	devices   = refusals{"nobody": wire.BadDevice, "host": wire.BadDevice}
	guests    = refusals{"nobody": wire.PasswordNeeded, "host": wire.PasswordNeeded, "stranger": wire.PasswordNeeded, "banned": wire.Banned}
	hostAlone = refusals{
		"nobody": wire.BadKey, "stranger": wire.BadKey, "banned": wire.BadKey, "kicked": wire.BadKey, "muted": wire.BadKey, "guest": wire.BadKey,
	}
)

func (r refusals) and(kind string, code wire.Code) refusals {
	more := maps.Clone(r)
	more[kind] = code
	return more
}

// whoMayNot holds every route that is not the host's.
var whoMayNot = map[string]refusals{
	"GET /": anyone, "GET /me": anyone, "GET /replay": anyone, "GET /practice": anyone, "GET /link": anyone, "GET /host": anyone,
	"GET /tv": anyone, "GET /tournament": anyone, "GET /night": anyone, "GET /t/:code": anyone, "GET /tv/:code": anyone, "GET /assets/:name": anyone,
	"GET /healthz": anyone, "POST /api/device": anyone, "GET /api/party": anyone, "GET /api/party/qr.svg": anyone,
	"GET /api/tournament/qr.svg": anyone, "GET /api/strategy": anyone, "GET /api/practice": anyone, "POST /api/replay": anyone,
	"GET /ws/:code": anyone, "GET /train": anyone, "GET /learn": anyone, "GET /api/flashcard": anyone,

	"POST /api/party": devices, "GET /api/me": devices, "DELETE /api/me": devices, "GET /api/me/rounds": devices,
	"GET /api/me/rounds.csv": devices, "GET /api/me/settings": devices, "PUT /api/me/settings": devices,
	"POST /api/me/link-code": devices, "POST /api/me/recovery-code": devices, "GET /api/me/training": devices,
	"POST /api/me/link": devices.and("banned", wire.Banned),

	"GET /api/tables": guests, "GET /api/tables/:code": guests, "GET /api/tables/:code/qr.svg": guests, "GET /api/tournament": guests,
	"POST /api/play": guests, "PUT /api/tournament/entry": guests, "DELETE /api/tournament/entry": guests,
	"GET /api/night": guests, "GET /api/night/brief": guests, "PUT /api/night/entry": guests, "POST /api/night/rebuy": guests,
	"GET /api/party/wifi": guests, "GET /api/me/claim": guests, "POST /api/me/claim": guests, "DELETE /api/me/claim": guests,
	"POST /api/me/training": guests, "POST /api/tables": guests.and("muted", wire.Muted),
}

// eachKindOfVisitor returns their tokens, at a party with a password and a tournament.
func (f *fixture) eachKindOfVisitor() map[string]string {
	tokens := map[string]string{"nobody": "", "host": f.key, "stranger": f.newClient().Device}
	ids := map[string]string{}
	for _, kind := range []string{"banned", "kicked", "muted", "guest"} {
		c := f.newClient()
		tokens[kind], ids[kind] = c.Device, f.join(c, "").State().You.Player
	}
	f.host("PUT /password", secret("sesame"))
	f.host("POST /tournament", "")
	for _, sanction := range []string{"banned", "kicked", "muted"} {
		f.host("PATCH /players/"+ids[sanction], `{"`+sanction+`":true}`)
	}
	return tokens
}

// turning is the code if it turns a caller away, and else none.
func turning(code wire.Code) wire.Code {
	if slices.Contains(turnedAway, code) {
		return code
	}
	return ""
}

func TestEveryRouteAsEachKindOfVisitor(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		tokens, unseen := f.eachKindOfVisitor(), maps.Clone(whoMayNot)
		for _, r := range (&server{metrics: metrics.New()}).routes().Routes() {
			if r.Method == echo.RouteNotFound || r.Method == http.MethodHead {
				continue
			}
			address := r.Method + " " + r.Path
			want, known := whoMayNot[address]
			delete(unseen, address)
			if strings.HasPrefix(r.Path, "/api/host") || strings.HasPrefix(r.Path, "/debug/") || r.Path == "/metrics" {
				want, known = hostAlone, true
			}
			if !known {
				t.Errorf("nobody has said who may use %s", address)
			}
			for kind, token := range tokens {
				if kind != "host" || want["guest"] == "" { // The host's own acts would change the party, and have their own tests.
					f.visit(r.Method, strings.NewReplacer(":code", f.code, ":id", "nobody").Replace(r.Path), kind, token, want[kind])
				}
			}
		}
		f.equal("the routes that do not exist", slices.Collect(maps.Keys(unseen)), []string(nil))
	})
}

func (f *fixture) visit(method, path, kind, token string, want wire.Code) {
	body, header := `{"name":"Loud"}`, headers{"Authorization": "Bearer " + token}
	got := f.request(method+" "+path, body, header)
	if turning(got.code()) != want {
		f.t.Errorf("%s %s as %s: got %d %.80s, want %q", method, path, kind, got.status, got.body, want)
	}
	if want == wire.BadKey {
		pass(guessEvery) // A device's token is a wrong guess at the key.
	} else if method == http.MethodGet && want != "" {
		f.equal("the status of HEAD "+path, f.request("HEAD "+path, "", header).status, got.status)
	}
}

func TestEveryCommandAsEachKindOfVisitor(t *testing.T) {
	for sanction, want := range map[string]wire.Code{"banned": wire.Banned, "kicked": wire.Kicked, "muted": wire.Muted, "watcher": wire.WatchingOnly} {
		inFakeTime(t, Options{}, func(f *fixture) {
			for command := range wire.Shapes() {
				if command == wire.Hello || command == wire.Watch || command == wire.Ping {
					continue
				}
				c := f.newClient()
				if sanction == "watcher" {
					c.Device = ""
				}
				conn := f.join(c, "")
				if c.Device != "" {
					f.host("PATCH /players/"+conn.State().You.Player, `{"`+sanction+`":true}`)
				}
				_, err := conn.Do(f.ctx, wire.Command{Type: command, Name: "Loud", Text: "Loud"})
				refused := err != nil && (wire.AsError(err).Code == want || want != wire.Muted && want != wire.WatchingOnly)
				if speaks := command == wire.Chat || command == wire.React || command == wire.Rename; refused != (want != wire.Muted || speaks) {
					t.Errorf("%s from someone %s gave %v", command, sanction, err)
				}
				conn.Close()
			}
		})
	}
}

func TestEveryGreetingAsEachKindOfVisitor(t *testing.T) {
	f := newFixture(t)
	want := guests.and("kicked", wire.Kicked).and("host", wire.BadDevice)
	for kind, token := range f.eachKindOfVisitor() {
		for _, greeting := range []string{`"hello","name":"Loud"`, `"watch"`} {
			socket := f.dial()
			socket.send(`{"type":` + greeting + `,"device":"` + token + `"}`)
			if got := socket.read(); got.Code != want[kind] || kind == "muted" && got.You.Name == "Loud" {
				t.Errorf("%s from %s: got %s, want %q", greeting, kind, socket.heard[0], want[kind])
			}
		}
	}
}

func TestThoseKeptOutCannotTellWhichCodesExist(t *testing.T) {
	f := newFixture(t)
	tokens := f.eachKindOfVisitor()
	answers := func(code string, header headers, device string) (all []any) {
		for _, route := range []string{"GET /t/*", "HEAD /t/*", "GET /tv/*", "GET /api/tables/*", "GET /api/tables/*/qr.svg", "GET /ws/*"} {
			got := f.request(strings.Replace(route, "*", code, 1), "", header)
			all = append(all, got.status, got.body, got.header.Get("Cache-Control"))
		}
		_, handshake := f.handshake(code, header)
		_, err := (&client.Client{URL: f.url, Device: device}).Join(f.ctx, code, "")
		return append(all, handshake.status, wire.AsError(err).Code)
	}
	for _, kind := range []string{"nobody", "stranger", "banned"} {
		for _, header := range []headers{{"Cookie": deviceCookie + "=" + tokens[kind]}, {"Authorization": "Bearer " + tokens[kind]}} {
			f.equal("what "+kind+" learns of a made-up code", answers("AAAA", header, tokens[kind]), answers(f.code, header, tokens[kind]))
		}
	}
	cookie := headers{"Cookie": deviceCookie + "=" + tokens["guest"]}
	f.answers("GET /api/tables/"+f.code+"/qr.svg", "", cookie, "")
	f.equal("a guest's page for a made-up code", f.request("GET /t/AAAA", "", cookie).status, http.StatusNotFound)
	_, err := (&client.Client{URL: f.url, Device: tokens["guest"]}).Join(f.ctx, "AAAA", "")
	f.equal("a guest's hello at a made-up code", wire.AsError(err).Code, wire.UnknownTable)
}
