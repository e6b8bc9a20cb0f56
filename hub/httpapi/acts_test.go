package httpapi

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

func (f *fixture) tableNames() (names []string) {
	for _, t := range f.host("GET ", "").Tables {
		names = append(names, t.Name)
	}
	return names
}

func TestTheHostsNameForAVisitorOutlivesTheVisit(t *testing.T) {
	f := newFixture(t)
	rude := f.newClient()
	player := "/players/" + f.join(rude, "Rude").State().You.Player
	f.diskFull.Store(true)
	f.answers("PATCH /api/host"+player, `{"name":"Lost"}`, f.asHost(), wire.Unavailable)
	f.diskFull.Store(false)
	f.equal("the name after a failed rename", f.freshState(rude.Device).You.Name, "Rude")

	f.host("PATCH "+player, `{"name":"Kind"}`)
	f.restart(rude)
	you := f.freshState(rude.Device).You
	f.equal("the name, and whether it is a visitor's", []any{you.Name, you.Visitor}, []any{"Kind", false})
	f.host("POST /tournament", "")
	var entered wire.Tournament
	f.decode(f.request("PUT /api/tournament/entry", "", bearer(rude)), &entered)
	f.equal("the names in the tournament", []string{entered.Entrants[0].Name, entered.YourName}, []string{"Kind", "Kind"})
}

func TestATablesNewNameReachesItsSockets(t *testing.T) {
	f := newFixture(t)
	tv, state := f.hello("")
	f.equal("the name", state.TableName, "Classic")
	f.host("PATCH /tables/"+f.code, `{"name":"Den"}`)
	tv.wait(func(s wire.State) bool { return s.TableName == "Den" })
}

func TestClosedTablesStayClosed(t *testing.T) {
	f := newFixture(t)
	for _, open := range f.host("GET ", "").Tables {
		f.host("DELETE /tables/"+open.Code, "")
	}
	f.restart()
	f.equal("the default tables", f.tableNames(), []string(nil))

	attic, den := wire.NewTable{Name: "Attic"}, wire.NewTable{Name: "Den", House: map[string]any{"decks": 2}}
	f.standing = []wire.NewTable{attic, den}
	f.restart()
	f.host("PATCH /tables/"+f.code, `{"name":"Renamed"}`)
	f.host("DELETE /tables/"+f.code, "")
	f.restart()
	f.equal("the tables of the settings", f.tableNames(), []string{"Den"})

	f.standing = []wire.NewTable{den}
	f.restart()
	f.standing = []wire.NewTable{attic, den}
	f.restart()
	f.equal("the tables once one is taken out and put back", f.tableNames(), []string{"Attic", "Den"})
}

func TestAClosingThatCannotBeSavedLeavesTheTableAsItWas(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	f.moveTo(ada, wire.NewTable{Rules: "classic"})
	conn := f.join(ada, "Ada")
	f.shoe.Stack("TH 9C TS TD")
	f.do(conn, sit(0), bet(1, 0, 100), deal(1))
	f.diskFull.Store(true)
	f.answers("DELETE /api/host/tables/"+f.code, "", f.asHost(), wire.Unavailable)
	f.diskFull.Store(false)
	state := f.play(conn, table.Stand)
	f.equal("the chips, seats and lock", []any{state.You.Balance, seatsOf(state), state.Locked}, []any{1100, []int{0}, false})
}

func TestErasingTakesANameOffThePodiumAndTheConsole(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		ada := f.newPlayer()
		f.host("POST /tournament", "")
		f.answers("PUT /api/tournament/entry", `{"name":"Private"}`, bearer(ada), "")
		f.host("PATCH /players/"+f.me(ada).Player, `{"muted":true}`)
		f.host("PATCH /tournament", `{"bots":1,"status":"running"}`)
		f.host("PATCH /tournament", `{"status":"finished"}`)
		pass(time.Second)
		mentions := func() int { return strings.Count(f.request("GET /api/host", "", f.asHost()).body, "Private") }
		f.equal("the mentions before", mentions(), 3)
		f.answers("DELETE /api/me", "", bearer(ada), "")
		f.equal("the mentions after", mentions(), 0)
	})
}

func TestABigScreenBehindAPasswordIsNoGuestAndOutlastsANewOne(t *testing.T) {
	f := newFixture(t)
	screen, stranger := f.newClient(), f.newClient()
	f.host("PUT /password", secret("one"))
	f.answers("POST /api/party", secret("one"), bearer(screen), "")
	tv, knocking := f.dial(), f.dial()
	tv.send(`{"type":"watch","device":"` + screen.Device + `"}`)
	f.equal("who the screen is", tv.next(wire.TypeState).You.Player, "")
	knocking.send(`{"type":"watch","device":"` + stranger.Device + `"}`)
	f.equal("a stranger's answer", knocking.next(wire.TypeError).Code, wire.PasswordNeeded)

	f.equal("the guests", f.host("PUT /password", secret("two")).Guests, []wire.Guest{})
	tv.send(`{"type":"sit","id":1,"seat":0}`)
	f.equal("the screen's sitting down", tv.next(wire.TypeError).Code, wire.WatchingOnly)
	f.keepsOut(stranger, wire.PasswordNeeded)
}

func TestTheTableForgetsAnErasedPlayersRound(t *testing.T) {
	f := newFixture(t)
	ada, bob := f.newClient(), f.newClient()
	first, second := f.join(ada, "Ada"), f.join(bob, "Bob")
	f.shoe.Stack("TH TS 9C TD TC 9S")
	f.do(second, sit(1), bet(1, 1, 100))
	f.do(first, sit(0), bet(1, 0, 100), deal(1))
	f.do(second, deal(1))
	f.wait(first, func(s wire.State) bool { return s.Turn != nil })
	f.play(first, table.Stand)
	f.wait(second, func(s wire.State) bool { return s.You.Moves != nil })
	f.play(second, table.Stand)

	f.answers("DELETE /api/me", "", bearer(ada), "")
	f.give(ada, 10)
	for range 2 {
		state := f.freshState(ada.Device)
		f.equal("the result's players, the winnings and the lack of a verdict",
			[]any{state.Result.Seats[0].Player, state.Result.Seats[1].Player, state.Seats[0].Winnings, state.Seats[1].Winnings, state.You.Verdict == nil},
			[]any{"", f.me(bob).Player, 0, 100, true})
		f.restart(ada, bob)
	}
	f.answers("DELETE /api/me", "", bearer(bob), "")
	f.equal("the result once both have erased", f.freshState(ada.Device).Result, (*wire.Result)(nil))
}

func TestAnEntrantWhoHasNeverPlayedCanBeReattached(t *testing.T) {
	f := newFixture(t)
	lost, found := f.newClient(), f.newClient()
	f.host("POST /tournament", "")
	f.answers("PUT /api/tournament/entry", "", bearer(lost), "")
	link := f.newCode("POST /api/host/players/"+f.me(lost).Player+"/link-code", f.asHost())
	f.answers(linkRoute, secret(link.Code), bearer(found), "")
	f.equal("the new browser's player", f.me(found).Player, f.me(lost).Player)
}

func TestCodesAndLinksWorkAsPeopleTypeThem(t *testing.T) {
	f := newFixture(t)
	fullWidth := strings.Map(func(r rune) rune { return r - 'A' + 'Ａ' }, f.code)
	otherKeyboards := strings.NewReplacer("C", "с", "H", "Н", "K", "К", "M", "М", "P", "Р", "T", "Т", "X", "Х", "Y", "У", "3", "٣", "9", "९").Replace(f.code)
	for _, typed := range []string{fullWidth, otherKeyboards, f.code + ".", "(" + f.code + ")。", "“" + f.code + "”", "Код " + f.code + " please", "Table 4: " + f.code + " xx", "代码" + f.code + "です"} {
		for _, escaped := range []string{url.PathEscape(typed), strings.ToLower(url.PathEscape(typed))} {
			f.answers("GET /api/tables/"+escaped, "", nil, "")
			f.answers("GET /t/"+escaped, "", nil, "")
		}
	}
	for _, page := range []string{"/tv.", "/tournament).", "/TV", "/me/", "/."} {
		f.equal(page, f.request("GET "+page, "", nil).body, testPage)
	}
	f.answers("GET /tvs.", "", nil, wire.NotFound)
	lost := f.request("GET /T/"+f.code, "", headers{"Accept": "text/html,*/*"})
	f.equal("a browser's answer at a wrong address", []any{lost.status, lost.body}, []any{http.StatusNotFound, testPage})

	link := f.newCode(linkCodeRoute, bearer(f.newPlayer()))
	f.answers(linkRoute, secret("Open "+link.URL+" thx"), bearer(f.newClient()), "")
	recovery := f.newCode(recoveryCodeRoute, bearer(f.newPlayer())).Code
	f.answers(linkRoute, secret("My recovery code: "+recovery[:4]+"-"+recovery[4:]), bearer(f.newClient()), "")
}

func TestPasswordsAndSearchesWorkAsPeopleTypeThem(t *testing.T) {
	f := newFixture(t)
	f.join(f.newPlayer(), "Jürgen Müller").Close()
	f.restart()
	var found wire.Guests
	f.decode(f.request("GET /api/host/records?name=jurgen+mul", "", f.asHost()), &found)
	f.equal("the records found", len(found.Guests), 1)
	f.host("PUT /password", secret("Bob's"))
	f.answers("POST /api/party", secret("Bob’s"), bearer(f.newClient()), "")
}
