package httpapi

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

func (f *fixture) enterNight(c *client.Client, name string) (night wire.Night) {
	f.t.Helper()
	f.decode(f.request("PUT /api/night/entry", fmt.Sprintf(`{"name":%q}`, name), bearer(c)), &night)
	return night
}

// winsAtNight enters a guest, who wins 100 at a night with the classic rules and goes.
func (f *fixture) winsAtNight(c *client.Client, name string) {
	f.t.Helper()
	f.code = f.enterNight(c, name).Table
	conn := f.join(c, "")
	defer conn.Close()
	state := conn.State()
	f.shoe.Stack("TH 9C TD 9D")
	f.do(conn, bet(state.Round, seatsOf(state)[0], 100), deal(state.Round))
	f.play(conn, table.Stand)
	f.do(conn, wire.Command{Type: wire.Leave, Seat: seatsOf(state)[0]})
}

func (f *fixture) pastNights() []wire.Night {
	f.t.Helper()
	var past wire.Nights
	f.decode(f.request("GET /api/host/nights", "", f.asHost()), &past)
	return past.Nights
}

func (f *fixture) standingsCSV(id int) [][]string {
	f.t.Helper()
	return f.csvRows(fmt.Sprintf("GET /api/host/nights/%d/standings.csv", id), f.asHost())
}

func TestANightFromItsStartToItsCSV(t *testing.T) {
	f := newFixture(t)
	ada, formula := f.newClient(), f.newClient()
	f.equal("no night", f.request("GET /api/night", "", nil).body, `{"status":"none","name":"","tables":[],"standings":[]}`+"\n")
	f.answers("PUT /api/night/entry", "", bearer(ada), wire.BadNight)
	seated := f.join(formula, "")
	f.host("POST /night", `{"name":"Ada’s 40th birthday party","rules":"classic","rebuys":0}`)
	f.wait(seated, func(s wire.State) bool { return s.Night == wire.Running })

	f.winsAtNight(ada, "Ada")
	f.enterNight(formula, `=1+"1",2;@A1;"+B1`)
	f.answers("POST /api/night/rebuy", "", bearer(ada), wire.CannotRebuy)
	f.answers("PATCH /api/host/tables/"+f.code, `{"paused":true}`, f.asHost(), wire.InNight)
	f.answers("DELETE /api/host/tables/"+f.code, "", f.asHost(), wire.InNight)
	f.answers("GET /api/host/nights/1/standings.csv", "", f.asHost(), wire.NotFound)
	correction := "/night/guests/" + f.me(ada).Player + "/chips"
	f.answers("POST /api/host"+correction, `{"chips":-1101}`, f.asHost(), wire.Code(table.NotEnoughChips))
	corrected := f.host("POST "+correction, `{"chips":-100}`).Player
	f.equal("her chips", []int{*corrected.NightChips, corrected.Balance}, []int{1000, 1000})

	var rounds wire.Rounds
	f.decode(f.request("GET /api/me/rounds", "", bearer(ada)), &rounds)
	f.equal("her round", []any{rounds.Rounds[0].Night, rounds.Rounds[0].Balance, f.me(ada).Played}, []any{true, 1000, 1})

	f.host("PATCH /night", `{"status":"finished"}`)
	f.equal("the night once it is cleared", f.host("DELETE /night", "").Night.Status, wire.None)
	f.restart()
	f.equal("the CSV", f.standingsCSV(f.pastNights()[0].ID), [][]string{
		{"place", "name", "chips", "bought", "score", "rounds", "rebuys", "honours", "raffle"},
		{"1", "Ada", "1000", "900", "100", "1", "0", "biggest_win", ""},
		{"2", `'=1+"1",2;'@A1;"'+B1`, "1000", "1000", "0", "0", "0", "", ""},
	})
}

func TestErasingTakesANameOutOfPastNightsAndTournaments(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		ada := f.newClient()
		f.host("POST /tournament", "")
		f.answers("PUT /api/tournament/entry", `{"name":"Ada"}`, bearer(ada), "")
		f.host("PATCH /tournament", `{"bots":1,"status":"running"}`)
		f.host("PATCH /tournament", `{"status":"finished"}`)
		pass(time.Second)
		f.equal("the tournament's podium once a night starts", f.host("POST /night", "").Tournament.Status, wire.None)
		f.enterNight(ada, "Ada")
		f.host("PATCH /night", `{"status":"finished"}`)
		past := f.pastNights()
		f.equal("the past, newest first", []any{past[0].Tournament, past[0].Standings[0].Name, past[1].Tournament}, []any{false, "Ada", true})
		f.equal("the rows of the tournament's CSV", len(f.standingsCSV(past[1].ID)), 3)

		f.answers("DELETE /api/me", "", bearer(ada), "")
		for _, route := range []string{"GET /api/host/nights", "GET /api/host"} {
			if body := f.request(route, "", f.asHost()).body; strings.Contains(body, `"Ada"`) || !strings.Contains(body, names.Friendly(f.me(ada).Player)) {
				t.Errorf("%s gives %s", route, body)
			}
		}
	})
}

func TestLinkingGivesNoSecondStack(t *testing.T) {
	f := newFixture(t)
	ada, tablet, outsider := f.newClient(), f.newClient(), f.newPlayer()
	f.host("POST /night", `{"rules":"classic"}`)
	f.winsAtNight(ada, "Ada")
	f.answers(linkRoute, secret(f.newCode(linkCodeRoute, bearer(outsider)).Code), bearer(ada), wire.InNight)
	f.host("PATCH /players/"+f.me(outsider).Player, `{"name":"Old Ada"}`)
	f.claim("POST", `{"name":"Old Ada"}`, ada)
	f.answers("POST /api/host/claims/"+f.me(ada).Player, `{"record":"`+f.me(outsider).Player+`"}`, f.asHost(), wire.InNight)
	f.answers(linkRoute, secret(f.newCode(linkCodeRoute, bearer(ada)).Code), bearer(tablet), "")
	night := f.enterNight(tablet, "")
	f.equal("the night on her tablet", []int{night.Guests, night.You.Chips, night.You.Bought}, []int{1, 1100, 1000})
}

func TestAGuestWhoLinksBeforeAFirstRoundIsOneGuestHoweverTheTwoMeet(t *testing.T) {
	f := newFixture(t)
	f.host("POST /night", "")
	for i := range 12 {
		phone, code := f.newClient(), f.newCode(recoveryCodeRoute, bearer(f.newPlayer())).Code
		var entering sync.WaitGroup
		if entering.Go(func() { f.enterNight(phone, "New") }); i == 0 {
			entering.Wait()
		}
		f.answers(linkRoute, secret(code), bearer(phone), "")
		entering.Wait()
		f.equal("the guests", f.enterNight(phone, "").Guests, i+1)
	}
	f.restart()
	f.equal("the guests after a restart", f.host("GET ", "").Night.Guests, 12)
}

func TestARefusedEntryRenamesNobodyAndABannedGuestHasNoPlace(t *testing.T) {
	f := newFixture(t)
	ada, rude := f.newClient(), f.newClient()
	f.host("POST /night", `{"rules":"classic"}`)
	f.enterNight(ada, "Ada")
	f.answers("PUT /api/night/entry", `{"name":"Eve","table":"ZZZZ"}`, bearer(ada), wire.UnknownTable)
	f.winsAtNight(rude, "Rude")
	f.host("PATCH /players/"+f.me(rude).Player, `{"banned":true}`)
	standings := f.host("PATCH /night", `{"status":"finished"}`).Night.Standings
	f.equal("the standings", []any{len(standings), standings[0].Name, standings[0].Place}, []any{1, "Ada", 1})
}

func TestWhatAPhonePollsDoesNotGrowWithTheGuests(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		ada := f.newClient()
		f.host("POST /night", "")
		f.enterNight(ada, "Ada")
		alone := len(f.request("GET /api/night/brief", "", bearer(ada)).body)
		for range 99 {
			f.enterNight(f.newClient(), "")
		}
		f.equal("its bytes, which have two more digits", len(f.request("GET /api/night/brief", "", bearer(ada)).body), alone+2)
	})
}

func TestTheWiFiIsInNoLogAndNeverShownUnderAPublicURL(t *testing.T) {
	f := newFixture(t)
	shown := func() (code wire.WiFiCode) {
		f.decode(f.request("GET /api/party/wifi", "", nil), &code)
		return code
	}
	for _, bad := range []string{`{"password":"swordfish"}`, `{"name":"Home","password":"short"}`, `{"name":"a\nb"}`, `{"name":"` + strings.Repeat("é", 17) + `"}`} {
		f.answers("PUT /api/host/wifi", bad, f.asHost(), wire.BadMessage)
	}
	wifi := f.host("PUT /wifi", `{"name":" Ada; \"home\" ","password":"sword:fish\\, "}`).WiFi
	f.equal("the code's text", party.WiFiLink(wifi), `WIFI:T:WPA;S:Ada\; \"home\";P:sword\:fish\\\,;;`)
	f.equal("an open network's", party.WiFiLink(wire.WiFi{Name: "Café"}), "WIFI:T:nopass;S:Café;;")
	f.equal("what the TV gets", []any{shown().Name, strings.HasPrefix(shown().QR, "<svg")}, []any{`Ada; "home"`, true})
	f.equal("the password in the log", strings.Contains(f.log.String(), "sword"), false)

	f.stop()
	public, err := ParsePublicURL("https://example.org")
	f.check(err)
	f.options.PublicURL = public
	f.start()
	f.equal("what the TV gets under a public URL", shown(), wire.WiFiCode{})
	f.answers("PUT /api/host/wifi", `{"name":"Home"}`, f.asHost(), wire.BadMessage)
}
