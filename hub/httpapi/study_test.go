package httpapi

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
)

func TestAReplayGivesBothResultsAndLeavesTheStoreUnchanged(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	seed := f.standsOnEleven(ada).Seed
	stored := func() []byte {
		data, err := os.ReadFile(filepath.Join(f.dir, "blackjack.db"))
		f.check(err)
		return data
	}
	f.restart(ada)
	before := stored()

	replay := func(line string) reply {
		body := `{"rules":"classic","seed":" %s ","bets":[100],"seats":[2],"mine":[2],"moves":["stand"],"line":[%s]}`
		return f.request("POST /api/replay", fmt.Sprintf(body, strings.ToUpper(seed.String()), line), bearer(ada))
	}
	var waiting, over wire.Attempt
	f.decode(replay(""), &waiting)
	if waiting.State.You.Moves == nil || waiting.State.You.Verdict != nil || waiting.Original != nil || len(waiting.State.Dealer.Cards) != 1 {
		t.Errorf("before the move: %+v", waiting)
	}
	f.decode(replay(`"double"`), &over)
	if was, now := over.Original.Seats[0].Net(), over.State.Result.Seats[0].Net(); was != 100 || now != 200 {
		t.Errorf("the original won %d and the replay %d, want 100 and 200", was, now)
	}
	f.stop()
	if !bytes.Equal(before, stored()) {
		t.Error("the store changed")
	}
}

func TestMyRecordAddsUpAndCanBeErased(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	seed := f.standsOnEleven(ada).Seed
	f.request("PUT /api/me/settings", `{"coach":"false"}`, bearer(ada))
	f.restart(ada)

	me := f.me(ada)
	if me.Wins != 1 || me.Mistakes != 1 || me.Weaknesses[0].Cell != "hard 11|6" || math.Abs(me.EdgeCost-0.4135) > 0.002 ||
		math.Abs(me.Luck-me.MistakeCost-me.EdgeCost-100) > 1e-9 {
		t.Errorf("me = %+v", me)
	}
	rows := f.csvRows("GET /api/me/rounds.csv", bearer(ada))
	want := []string{f.code, "1", "classic", "3", "6H 5D", "11", "6C TC 9S", "25", "win", "100", "200", "100", "1100", seed.String(), "false", "", "", "false", ""}
	if len(rows) != 2 || !slices.Equal(rows[1][1:], want) {
		t.Errorf("rows = %q", rows)
	}
	f.run(ada.Device, []scenario{
		{name: "settings outlive a restart", route: "GET /api/me/settings", header: bearer(ada), status: 200, has: []string{`"coach":"false"`}},
		{name: "a stranger's record", route: "GET /api/me", header: bearer(f.newClient()), status: 200, has: []string{`"rounds":0`}},
		{name: "no device", route: "DELETE /api/me", status: 401, code: wire.BadDevice},
	})

	conn := f.join(ada, "")
	f.do(conn, bet(2, 2, 10))
	f.run(ada.Device, []scenario{{name: "erase with a bet", route: "DELETE /api/me", header: bearer(ada), status: 409, code: wire.ChipsAtStake}})
	f.do(conn, bet(2, 2, 0))
	f.run(ada.Device, []scenario{
		{name: "erase", route: "DELETE /api/me", header: bearer(ada), status: 200, has: []string{`"rounds":0`, `"weaknesses":[]`}},
		{name: "history", route: "GET /api/me/rounds", header: bearer(ada), status: 200, has: []string{`"rounds":[]`}},
	})
	f.wait(conn, func(s wire.State) bool { return s.You.Balance == 1000 && s.You.Name != "Ada" })
}

func TestTheCSVHasTheHouseRules(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	f.moveTo(ada, wire.NewTable{Rules: "classic", House: map[string]any{"surrender": true, "decks": 2, "blackjack_pays": "6:5"}})
	f.standsOnEleven(ada)
	rows := f.csvRows("GET /api/me/rounds.csv", bearer(ada))
	if got, want := slices.Concat(rows[0][15:17], rows[1][15:17]), []string{"tournament", "house", "false", "blackjack_pays=6:5 decks=2 surrender=true"}; !slices.Equal(got, want) {
		t.Errorf("the columns are %q, want %q", got, want)
	}
}

func TestStudyRoutes(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	replay := func(name, fields string, code wire.Code) scenario {
		return scenario{name: name, route: "POST /api/replay", body: `{"seed":"` + strings.Repeat("0", 32) + `",` + fields + `}`, status: 400, code: code}
	}
	f.run(ada.Device, []scenario{
		{name: "chart", route: "GET /api/strategy?rules=jackpot", status: 200, has: []string{`"edge_percent":0.65`, `"16":"SSSSSHHHHH"`}},
		{name: "bad house rule", route: "GET /api/strategy?rule=decks=9", status: 400, code: wire.BadRules},
		{name: "practice", route: "GET /api/practice?rules=classic&cell=insurance", status: 200, has: []string{`"seed"`}},
		{name: "no such cell", route: "GET /api/practice?cell=hard", status: 400, code: wire.BadReplay},
		{name: "short seed", route: "POST /api/replay", body: `{"seed":"abc","bets":[10],"mine":[0]}`, status: 400, code: wire.BadReplay},
		replay("no seat of mine", `"bets":[10],"mine":[]`, wire.BadReplay),
		replay("a seat with no bet", `"bets":[10],"mine":[0,1]`, wire.BadReplay),
		replay("a seat twice", `"bets":[10,10],"seats":[1,1],"mine":[1,1]`, wire.BadReplay),
		replay("too few seats", `"bets":[10,10],"seats":[1],"mine":[1]`, wire.BadReplay),
		replay("a bad bet", `"bets":[15],"mine":[0]`, wire.BadReplay),
		replay("a bad move", `"bets":[10],"mine":[0],"line":["split"]`, wire.BadReplay),
		{name: "a bad bet's facts", route: "POST /api/replay", body: `{"rules":"classic","seed":"` + strings.Repeat("0", 32) + `","bets":[15],"mine":[0]}`, status: 400, code: wire.BadReplay, has: []string{
			`"message":"That deal cannot be replayed: bet of 15: A bet is a multiple of 10, from 10 to 500."`,
			`"args":{"cause":{"key":"deal.bad_bet","args":{"bet":15,"cause":{"key":"bet.range","args":{"max":500,"min":10,"step":10}}}}}`,
		}},
		{name: "an unknown field", route: "POST /api/replay", body: `{"zip":1}`, status: 400, code: wire.BadMessage, has: []string{`no field \"zip\"."`, `"args":{"field":"zip"}`}},
		replay("a bot with no bet", `"bets":[10],"mine":[0],"bots":[1]`, wire.BadReplay),
		replay("a negative pot", `"bets":[10],"mine":[0],"pot":-1`, wire.BadReplay),
		replay("negative funds", `"bets":[10],"mine":[0],"funds":[-1]`, wire.BadReplay),
		replay("unknown rules", `"rules":"poker","bets":[10],"mine":[0]`, wire.BadRules),
		{name: "huge settings", route: "PUT /api/me/settings", header: bearer(ada), body: `{"a":"` + strings.Repeat("x", 600) + `"}`, status: 413, code: wire.TooLarge},
	})
}
