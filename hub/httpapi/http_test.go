package httpapi

import (
	"compress/gzip"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

func TestPagesAndAssets(t *testing.T) {
	f := newFixture(t)
	page := []string{testPage}
	etag := f.request("GET /", "", nil).header.Get("ETag")
	f.run(persist.NewDevice(), []scenario{
		{name: "lobby", route: "GET /", status: 200, has: page, wantHeader: headers{"Cache-Control": "no-cache", "Set-Cookie": ""}},
		{name: "HEAD", route: "HEAD /", status: 200, lacks: page, wantHeader: headers{"Content-Type": "text/html; charset=utf-8"}},
		{name: "unchanged", route: "GET /", header: headers{"If-None-Match": `"old", ` + etag}, status: 304, lacks: page},
		{name: "changed", route: "GET /", header: headers{"If-None-Match": `"old"`}, status: 200, has: page},
		{name: "table in lower case", route: "GET /t/" + strings.ToLower(f.code), status: 200, has: page},
		{name: "unknown table", route: "GET /t/AAAA", header: headers{"If-None-Match": etag}, status: 404, has: page},
		{name: "script", route: "GET /assets/app-1a2b.js", status: 200, has: []string{testScript}, wantHeader: headers{
			"Content-Type": "text/javascript; charset=utf-8", "Cache-Control": "public, max-age=31536000, immutable",
		}},
		{name: "style", route: "GET /assets/style-1a2b.css", status: 200, wantHeader: headers{"Content-Type": "text/css; charset=utf-8"}},
		{name: "catalogue", route: "GET /assets/es-1a2b.json", status: 200, wantHeader: headers{"Content-Type": "application/json"}},
		{name: "icon", route: "GET /assets/icon-1a2b.svg", status: 200, wantHeader: headers{"Content-Type": "image/svg+xml"}},
		{name: "old script", route: "GET /assets/app-0.js", status: 404, code: wire.NotFound, wantHeader: headers{"Cache-Control": "no-store"}},
		{name: "page as an asset", route: "GET /assets/index.html", status: 404, code: wire.NotFound, lacks: page},
		{name: "unknown path", route: "GET /nowhere", status: 404, code: wire.NotFound, lacks: page},
		{name: "wrong method", route: "GET /api/device", status: 405, code: wire.BadMethod, wantHeader: headers{"Set-Cookie": ""}},
		{name: "socket without an upgrade", route: "GET /ws/" + f.code, status: 400, code: wire.BadMessage},
		{name: "health", route: "GET /healthz", status: 200, has: []string{"ok"}},
	})

	zipped := f.request("GET /assets/app-1a2b.js", "", headers{"Accept-Encoding": "gzip, br"})
	reader, err := gzip.NewReader(strings.NewReader(zipped.body))
	f.check(err)
	if plain, err := io.ReadAll(reader); err != nil || string(plain) != testScript || zipped.header.Get("Content-Encoding") != "gzip" {
		t.Errorf("gzipped script is %q, %v, with %v", plain, err, zipped.header)
	}
}

func TestAClientWithoutItsPageIsAnError(t *testing.T) {
	if _, err := loadAssets(fstest.MapFS{"app.js": {}}, ""); err == nil || !strings.Contains(err.Error(), pageFile) {
		t.Errorf("got %v, want an error that names the page", err)
	}
}

func TestTableRoutes(t *testing.T) {
	f := newFixture(t)
	device := f.newClient().Device
	auth := headers{"Authorization": "Bearer " + device}
	const create = "POST /api/tables"
	refused := func(body string, code wire.Code, has string) scenario {
		return scenario{name: body, route: create, body: body, header: auth, status: 400, code: code, has: []string{has}}
	}
	f.run(device, []scenario{
		{name: "no token", route: create, status: 401, code: wire.BadDevice, wantHeader: headers{"WWW-Authenticate": "Bearer"}},
		{name: "cookie alone", route: create, header: headers{"Cookie": deviceCookie + "=" + device}, status: 401, code: wire.BadDevice},
		{name: "other scheme", route: create, header: headers{"Authorization": "Basic " + device}, status: 401, code: wire.BadDevice},
		{name: "cut token", route: create, header: headers{"Authorization": "Bearer " + device[1:]}, status: 401, code: wire.BadDevice, lacks: []string{device[1:]}},
		refused(`{"rules":`, wire.BadMessage, "one JSON object"),
		refused(`{} {}`, wire.BadMessage, "one JSON object"),
		refused(`null`, wire.BadMessage, "one JSON object"),
		refused(`[]`, wire.BadMessage, "one JSON object"),
		refused(`{"rules":7}`, wire.BadMessage, "rules"),
		refused(`{"seed":"00"}`, wire.BadMessage, "seed"),
		refused(`{"rules":"poker"}`, wire.BadRules, "classic or jackpot"),
		refused(`{"house":{"decks":9}}`, wire.BadRules, "1 to 8"),
		refused(`{"house":{"cards":"AS JS"}}`, wire.BadRules, "no house rule"),
		refused(`{"name":"`+strings.Repeat("n", 21)+`"}`, wire.BadName, "20"),
		{name: "huge", route: create, body: strings.Repeat(" ", maxBodyBytes+1), header: auth, status: 413, code: wire.TooLarge},
		{name: "refusals made no table", route: "GET /api/tables", status: 200, has: []string{`"name":"Classic"`, `"name":"Jackpot"`, `"free_seats":7`}, lacks: []string{`"name":"Table `}},

		{name: "defaults", route: create, header: auth, status: 200, has: []string{`"code":"`, `"rules":"jackpot"`, `"listed":true`, `"pot":1000`}},
		{name: "classic", route: create, body: `{"rules":"classic","name":" Den "}`, header: auth, status: 200, has: []string{`"name":"Den"`}, lacks: []string{`"pot"`}},
		{name: "house rules", route: create, body: `{"house":{"decks":2,"jackpot":false,"peek":"none"}}`, header: auth, status: 200, has: []string{`"decks":2`, `"peek":"none"`}, lacks: []string{`"pot"`}},
		{name: "by link only", route: create, body: `{"name":"Hideout","listed":false}`, header: auth, status: 200, has: []string{`"listed":false`}},
		{name: "list", route: "GET /api/tables", status: 200, has: []string{"Den"}, lacks: []string{"Hideout"}},
		{name: "one table", route: "GET /api/tables/" + strings.ToLower(f.code), status: 200, has: []string{f.code}},
		{name: "unknown table", route: "GET /api/tables/AAAA", status: 404, code: wire.UnknownTable},

		{name: "history without a token", route: "GET /api/me/rounds", status: 401, code: wire.BadDevice},
		{name: "empty history", route: "GET /api/me/rounds", header: auth, status: 200, has: []string{`"rounds":[]`}, wantHeader: headers{"Cache-Control": "no-store"}},
		{name: "limit 0", route: "GET /api/me/rounds?limit=0", header: auth, status: 400, code: wire.BadMessage},
		{name: "limit 201", route: "GET /api/me/rounds?limit=201", header: auth, status: 400, code: wire.BadMessage},
		{name: "limit in words", route: "GET /api/me/rounds?limit=all", header: auth, status: 400, code: wire.BadMessage},
	})
}

func TestAFailingDiskShowsInHealthAndMakesNoTable(t *testing.T) {
	f := newFixture(t)
	device := f.newClient().Device
	auth := headers{"Authorization": "Bearer " + device}
	f.diskFull.Store(true)
	f.run(device, []scenario{
		{name: "create", route: "POST /api/tables", body: `{"name":"Lost"}`, header: auth, status: 503, code: wire.Unavailable, lacks: []string{"no space"}},
		{name: "health", route: "GET /healthz", status: 503, code: wire.Unavailable},
	})
	f.diskFull.Store(false)
	f.run(device, []scenario{
		{name: "create again", route: "POST /api/tables", body: `{"name":"Kept"}`, header: auth, status: 200},
		{name: "health again", route: "GET /healthz", status: 200},
		{name: "list", route: "GET /api/tables", status: 200, has: []string{"Kept"}, lacks: []string{"Lost"}},
	})
}

func TestDeviceCookie(t *testing.T) {
	f := newFixture(t)
	ask := func(cookie string) wire.Device {
		t.Helper()
		got := f.request("POST /api/device", "", headers{"Cookie": deviceCookie + "=" + cookie})
		var answer wire.Device
		f.check(json.Unmarshal([]byte(got.body), &answer))
		set, err := http.ParseSetCookie(got.header.Get("Set-Cookie"))
		f.check(err)
		const year = 365 * 24 * 60 * 60
		if set.Value != answer.Device || !set.HttpOnly || set.SameSite != http.SameSiteLaxMode || set.Secure || set.Path != "/" || set.MaxAge < year {
			t.Errorf("cookie %v with %+v", set, answer)
		}
		if !persist.ValidDevice(answer.Device) || got.header.Get("Cache-Control") != "no-store" {
			t.Errorf("got %+v", got)
		}
		return answer
	}
	first := ask("")
	if again := ask(first.Device); !first.New || again.New || again.Device != first.Device {
		t.Errorf("got %+v, then with its cookie %+v", first, again)
	}
	if other := ask("mangled"); !other.New || other.Device == first.Device {
		t.Errorf("a mangled cookie got %+v", other)
	}
}

func TestOrigins(t *testing.T) {
	f := newFixture(t)
	device := f.newClient().Device
	for name, c := range map[string]struct {
		header  headers
		allowed bool
	}{
		"a script":             {headers{}, true},
		"our page on a LAN":    {headers{"Origin": f.url}, true},
		"our page, if secure":  {headers{"Origin": f.url, "Sec-Fetch-Site": "same-origin"}, true},
		"another site":         {headers{"Origin": "http://other.test"}, false},
		"another port":         {headers{"Origin": "http://127.0.0.1:1"}, false},
		"a sandboxed page":     {headers{"Origin": "null"}, false},
		"a sibling, if secure": {headers{"Origin": "https://other.test", "Sec-Fetch-Site": "same-site"}, false},
	} {
		_, upgrade := f.handshake(f.code, c.header)
		c.header["Authorization"] = "Bearer " + device
		for route, got := range map[string]reply{
			"socket": upgrade, "device": f.request("POST /api/device", "", c.header), "tables": f.request("POST /api/tables", "", c.header),
		} {
			accepted := got.status == http.StatusOK || got.status == http.StatusSwitchingProtocols
			refused := got.status == http.StatusForbidden && strings.Contains(got.body, `"bad_origin"`) && got.header.Get("Set-Cookie") == ""
			if accepted != c.allowed || refused == c.allowed {
				t.Errorf("%s, %s: got %+v", name, route, got)
			}
		}
	}
}
