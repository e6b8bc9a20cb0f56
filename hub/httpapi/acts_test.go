package httpapi

import (
	"net/url"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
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
	f.equal("the name after a failed rename", f.snapshot(rude.Device).You.Name, "Rude")

	f.host("PATCH "+player, `{"name":"Kind"}`)
	f.restart(rude)
	you := f.snapshot(rude.Device).You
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
	ada := f.newClient()
	seed := f.standsOnEleven(ada).Seed
	f.answers("DELETE /api/me", "", bearer(ada), "")
	f.give(ada, 10)
	for range 2 {
		state := f.snapshot(ada.Device)
		f.equal("the result, its player, the winnings and the verdict",
			[]any{state.Result.Seed, state.Result.Seats[0].Player, state.Seats[0].Winnings, state.You.Verdict == nil}, []any{seed, "", 0, true})
		f.restart(ada)
	}
}

func TestCodesAndLinksWorkAsPeopleTypeThem(t *testing.T) {
	f := newFixture(t)
	fullWidth := strings.Map(func(r rune) rune { return r - 'A' + 'Ａ' }, f.code)
	otherKeyboards := strings.NewReplacer("C", "с", "H", "Н", "K", "К", "M", "М", "P", "Р", "T", "Т", "X", "Х", "Y", "У", "3", "٣", "9", "९").Replace(f.code)
	for _, typed := range []string{fullWidth, otherKeyboards, f.code + ".", "(" + f.code + ")。", "“" + f.code + "”"} {
		for _, escaped := range []string{url.PathEscape(typed), strings.ToLower(url.PathEscape(typed))} {
			f.answers("GET /api/tables/"+escaped, "", nil, "")
			f.answers("GET /t/"+escaped, "", nil, "")
		}
	}
	for _, page := range []string{"/tv.", "/tournament).", "/TV", "/me/", "/."} {
		f.equal(page, f.request("GET "+page, "", nil).body, testPage)
	}
	f.answers("GET /tvs.", "", nil, wire.NotFound)
	link := f.newCode(linkCodeRoute, bearer(f.newPlayer()))
	f.answers(linkRoute, secret("Open "+link.URL+"."), bearer(f.newClient()), "")
}
