package httpapi

import (
	"strings"
	"testing"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/lan"
	"github.com/blackjack/blackjack/hub/wire"
)

func (f *fixture) keepsOut(c *client.Client, want wire.Code) {
	f.t.Helper()
	conn, err := c.Join(f.ctx, f.code, "")
	if err == nil {
		conn.Close()
	}
	if got := wire.AsError(err).Code; got != want {
		f.t.Fatalf("joining gave %v, want %s", err, want)
	}
}

func TestAKickSettlesTheHandAndLasts(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	bob := f.join(f.newClient(), "Bob")
	f.shoe.Stack("TH 9C TS TD")
	player := "PATCH /players/" + f.do(f.join(ada, "Ada"), sit(0), bet(1, 0, 100), deal(1)).You.Player
	tab, _ := f.hello(ada.Device)
	f.host(player, `{"kicked":true}`)
	tab.isDismissed(wire.Kicked)
	f.wait(bob, func(s wire.State) bool { return s.Result != nil && len(s.Seats) == 0 })

	f.restart(ada)
	f.keepsOut(ada, wire.Kicked)
	tables, err := ada.Tables(f.ctx)
	f.check(err)
	if len(tables) != 2 {
		t.Fatalf("Ada is offered %+v", tables)
	}
	elsewhere, err := ada.Join(f.ctx, tables[0].Code, "")
	f.check(err)
	defer elsewhere.Close()
	f.host(player, `{"kicked":false}`)
	if balance := f.join(ada, "").State().You.Balance; balance != 1100 {
		t.Errorf("Ada has %d", balance)
	}
}

func TestABanIsOfTheDeviceAndNotItsAddress(t *testing.T) {
	f := newFixture(t)
	ada, bob := f.newClient(), f.newClient()
	tab, state := f.hello(ada.Device)
	player := "PATCH /players/" + state.You.Player
	f.host(player, `{"name":"Ada","banned":true}`)
	tab.isDismissed(wire.Banned)

	f.restart(ada, bob)
	f.keepsOut(ada, wire.Banned)
	f.answers("GET /api/tables", "", bearer(ada), wire.Banned)
	f.answers("POST /api/tables", "", bearer(ada), wire.Banned)
	f.answers("POST /api/me/link", secret(f.newCode(linkCodeRoute, bearer(f.newPlayer())).Code), bearer(ada), wire.Banned)
	if guests := f.host(player, `{"muted":true}`).Guests; len(guests) != 1 || guests[0].Name != "Ada" || !guests[0].Banned {
		t.Errorf("the host sees %+v", guests)
	}
	f.do(f.join(bob, "Bob"), sit(0))
	f.host(player, `{"banned":false}`)
	f.do(f.join(ada, ""), sit(1))
}

func TestAMutedPlayerPlaysOnUnheard(t *testing.T) {
	f := newFixture(t)
	ada := f.join(f.newClient(), "Ada")
	tv, _ := f.hello("")
	player := "PATCH /players/" + f.do(ada, sit(0)).You.Player
	f.host(player, `{"muted":true,"name":"Quiet"}`)
	if _, err := ada.Do(f.ctx, wire.Command{Type: wire.Chat, Text: "rude"}); wire.AsError(err).Code != wire.Muted {
		t.Fatalf("chat gave %v", err)
	}
	f.do(ada, bet(1, 0, 10))
	f.host(player, `{"muted":false}`)
	f.do(ada, wire.Command{Type: wire.Chat, Text: "sorry"})
	tv.next(wire.TypeChat)
	if line := tv.heard[len(tv.heard)-1]; !strings.Contains(line, `"name":"Quiet","text":"sorry"`) {
		t.Errorf("the first line was %s", line)
	}
}

func TestThePasswordKeepsOutOnlyStrangers(t *testing.T) {
	f := newFixture(t)
	ada, bob := f.newClient(), f.newClient()
	seated := f.join(ada, "Ada")
	watcher, _ := f.hello("")
	f.host("PUT /password", secret("Open Sesame"))
	watcher.isDismissed(wire.PasswordNeeded)
	f.do(seated, sit(0))

	f.keepsOut(bob, wire.PasswordNeeded)
	f.keepsOut(&client.Client{URL: f.url}, wire.PasswordNeeded)
	for _, route := range []string{"GET /api/tables", "POST /api/tables", "GET /api/tables/" + f.code} {
		f.answers(route, "", bearer(bob), wire.PasswordNeeded)
	}
	f.run(bob.Device, []scenario{{
		name: "the party", route: "GET /api/party", header: bearer(bob), status: 200,
		has: []string{`"barred":"password_needed"`}, lacks: []string{"Sesame"},
	}})
	f.answers("POST /api/party", secret("open barley"), bearer(bob), wire.BadSecret)
	f.answers("POST /api/party", secret("opensesame "), bearer(bob), "")
	f.restart(ada, bob)
	f.answers("GET /api/tables", "", bearer(bob), "")

	f.host("PUT /password", secret("another"))
	f.keepsOut(bob, wire.PasswordNeeded)
	f.host("PUT /password", secret(""))
	f.do(f.join(bob, "Bob"), sit(1))
}

func TestInvitationsCarryAnAddressThatGuestsCanReach(t *testing.T) {
	f := newFixture(t)
	for host, base := range map[string]string{
		"localhost:2121": guestURL, "127.0.0.1:2121": guestURL, "[::1]:2121": guestURL, "blackjack.local:2121": guestURL,
		"10.0.0.7:2121": "http://10.0.0.7:2121",
	} {
		for path, link := range map[string]string{"tables/" + strings.ToLower(f.code): base + "/t/" + f.code, "party": base} {
			want, err := lan.QRSVG(link)
			f.check(err)
			if got := f.request("GET /api/"+path+"/qr.svg", "", headers{"Host": host}); got.body != string(want) {
				t.Errorf("asked as %s, the code of %s is not %s", host, path, link)
			}
		}
	}
}
