package httpapi

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/metrics"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

func TestEveryHostRouteNeedsTheKey(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	id := f.join(ada, "Ada").State().You.Player
	before, walked := f.request("GET /api/host", "", f.asHost()), 0
	for _, r := range (&server{metrics: metrics.New()}).routes().Routes() {
		if !strings.HasPrefix(r.Path, "/api/host") || r.Method == echo.RouteNotFound {
			continue
		}
		walked++
		route := r.Method + " " + strings.NewReplacer(":code", f.code, ":id", id).Replace(r.Path)
		// The fixture is on loopback, so all of these come from there.
		for _, keyless := range []headers{nil, {"X-Forwarded-For": "127.0.0.1"}, {"Cookie": deviceCookie + "=" + f.key}} {
			f.answers(route+"?key="+f.key, "", keyless, wire.BadKey)
		}
		for _, wrong := range []string{ada.Device, f.key[1:], f.key + "A"} {
			if code := f.request(route, "", headers{"Authorization": "Bearer " + wrong}).code(); code != wire.BadKey && code != wire.TooFast {
				t.Errorf("%s with a wrong key: got %q", route, code)
			}
		}
	}
	if walked < 10 {
		t.Errorf("walked only %d routes", walked)
	}
	if after := f.request("GET /api/host", "", f.asHost()); after.status != http.StatusOK || after.body != before.body {
		t.Errorf("the console went from %s to %s", before.body, after.body)
	}
}

func TestTheKeyOutlivesARestartAndIsNoOtherServers(t *testing.T) {
	f := newFixture(t)
	key := f.asHost()
	f.restart()
	f.answers("GET /api/host", "", key, "")
	newFixture(t).answers("GET /api/host", "", key, wire.BadKey)
}

func TestAGiftIsChipsButNotWinnings(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	conn := f.join(ada, "Ada")
	chips := "/players/" + conn.State().You.Player + "/chips"
	for _, bad := range []string{"", `{"chips":0}`, `{"chips":100001}`, `{"chips":1.5}`} {
		f.answers("POST /api/host"+chips, bad, f.asHost(), wire.BadMessage)
	}
	f.answers("POST /api/host/players/nobody/chips", `{"chips":10}`, f.asHost(), wire.UnknownPlayer)
	f.host("POST "+chips, `{"chips":250}`)
	f.wait(conn, func(s wire.State) bool { return s.You.Balance == 1250 })
	f.restart(ada)
	if me := f.me(ada); me.Balance != 1250 || me.Net != 0 {
		t.Errorf("after a restart: %+v", me)
	}
}

func TestABackupOpensAsAStore(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	f.standsOnEleven(ada)
	dir := t.TempDir()
	f.check(os.WriteFile(filepath.Join(dir, "blackjack.db"), []byte(f.request("GET /api/host/backup", "", f.asHost()).body), 0o600))
	store, err := persist.Open(dir, persist.Options{})
	f.check(err)
	defer func() { f.check(store.Close()) }()
	player, err := store.Identify(ada.Device)
	f.check(err)
	defer player.Release()
	if player.Account().Balance != 1100 || store.Party().HostKey != f.key {
		t.Errorf("the backup has %+v, or another key", player.Account())
	}
	if files, _ := os.ReadDir(f.dir); len(files) != 1 {
		t.Errorf("the data folder holds %v", files)
	}
}

func TestClosingATablePaysItsRoundAndLasts(t *testing.T) {
	f := newFixture(t)
	ada, code := f.newClient(), f.code
	f.shoe.Stack("TH 9C TS TD")
	f.do(f.join(ada, "Ada"), sit(0), bet(1, 0, 100), deal(1))
	tv, _ := f.hello("")
	if console := f.host("DELETE /tables/"+code, ""); len(console.Tables) != 2 {
		t.Errorf("the tables are %+v", console.Tables)
	}
	tv.isDismissed(wire.UnknownTable)
	f.restart(ada)
	f.answers("GET /api/tables/"+code, "", nil, wire.UnknownTable)
	if balance := f.me(ada).Balance; balance != 1100 {
		t.Errorf("Ada has %d", balance)
	}
}

func TestTheLogHasEveryActAndNoKeyCodeOrPassword(t *testing.T) {
	f := newFixture(t)
	ada, listed := f.newClient(), f.code
	for _, table := range f.host("POST /tables", `{"listed":false}`).Tables {
		if !table.Listed {
			f.code = table.Code
		}
	}
	conn := f.join(ada, "Ada")
	player := "/players/" + conn.State().You.Player
	f.diskFull.Store(true)
	f.do(conn, sit(0))
	f.wait(conn, func(s wire.State) bool { return s.Paused != "" })
	f.diskFull.Store(false)
	f.wait(conn, func(s wire.State) bool { return s.Paused == "" })

	f.host("PATCH /tables/"+listed, `{"locked":true}`)
	f.host("PATCH /tables/"+f.code, `{"name":"Table `+f.code+`","paused":true}`)
	f.host("PATCH "+player, `{"muted":true}`)
	f.host("POST "+player+"/chips", `{"chips":10}`)
	link := f.newCode("POST /api/host"+player+"/link-code", f.asHost())
	f.host("PUT /password", `{"secret":"swordfish"}`)
	f.answers("GET /api/host/backup", "", f.asHost(), "")
	conn.Close()
	f.host("DELETE /tables/"+f.code, "")
	f.stop()

	log := f.log.String()
	for _, want := range []string{
		"table paused", "host made a table", `host changed a table" table=` + listed, "host changed a player", "host gave chips",
		"host made a link code", "host set the password", "host took a backup", "host closed a table",
	} {
		if !strings.Contains(log, want) {
			t.Errorf("the log lacks %s", want)
		}
	}
	for _, private := range []string{f.code, f.key, ada.Device, link.Code, "swordfish"} {
		if strings.Contains(log, private) {
			t.Errorf("the log has %s:\n%s", private, log)
		}
	}
}
