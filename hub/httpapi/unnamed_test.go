package httpapi

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
)

// marks checks that a message names that many players, and that all but those called typed are unnamed.
func (f *fixture) marks(what string, message any, typed string, players int) {
	f.t.Helper()
	text, err := json.Marshal(message)
	f.check(err)
	var list []struct {
		Name    string
		Unnamed bool
	}
	f.check(json.Unmarshal(text, &list))
	f.equal("the number of "+what, len(list), players)
	for _, player := range list {
		f.equal(fmt.Sprintf("whether %s is unnamed among %s", player.Name, what), player.Unnamed, player.Name != typed)
	}
}

// ownFriendlyName is the hardest name to tell from a made-up one, when it is typed.
func (f *fixture) ownFriendlyName(c *client.Client) string { return names.Friendly(f.me(c).Player) }

// twoApart gives a guest, and another whose made-up name differs.
func (f *fixture) twoApart() (one, other *client.Client) {
	one = f.newClient()
	for {
		if other = f.newClient(); f.ownFriendlyName(other) != f.ownFriendlyName(one) {
			return one, other
		}
	}
}

func TestMadeUpNamesAreMarkedAtATable(t *testing.T) {
	f := newFixture(t)
	typist, shy := f.twoApart()
	typed := f.ownFriendlyName(typist)
	f.do(f.join(typist, typed), sit(0))
	conn := f.join(shy, "")
	f.marks("the seats", f.do(conn, sit(1), wire.Command{Type: wire.AddBot}).Seats, typed, 3)
	var shown wire.Table
	f.decode(f.request("GET /api/tables/"+f.code, "", nil), &shown)
	f.marks("the sitters", shown.Seated, typed, 3)
	f.marks("the guests", f.host("GET ", "").Guests, typed, 2)
	f.equal("a seat once its name is typed", f.do(conn, wire.Command{Type: wire.Rename, Name: "Lucky Fox"}).Seats[1].Unnamed, false)
}

func TestMadeUpNamesAreMarkedAtANightAndAfter(t *testing.T) {
	f := newFixture(t)
	typist, shy := f.twoApart()
	typed := f.ownFriendlyName(typist)
	f.host("POST /night", `{"rules":"classic"}`)
	f.winsAtNight(typist, typed)
	f.winsAtNight(shy, "")
	night := f.enterNight(shy, "")
	f.marks("the standings", night.Standings, typed, 2)
	f.equal("the guest who chose no name", []any{night.You.Unnamed, night.YourName}, []any{true, ""})
	f.host("PATCH /night", `{"status":"finished"}`)
	f.marks("the past standings", f.pastNights()[0].Standings, typed, 2)

	var found wire.Guests
	f.decode(f.request("GET /api/host/records", "", f.asHost()), &found)
	f.marks("the records", found.Guests, typed, 2)
	for i, c := range []*client.Client{typist, shy} {
		f.claim("POST", fmt.Sprintf(`{"name":%q}`, f.ownFriendlyName(c)), f.newClient())
		f.marks("the claimed records", f.host("GET ", "").Claims[i].Records, typed, 1)
	}
}

func TestMadeUpNamesAreMarkedAtATournamentAndAfter(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		typist, shy := f.twoApart()
		typed := f.ownFriendlyName(shy) // The typist takes it first, so its owner's gets a number.
		f.host("POST /tournament", "")
		f.answers("PUT /api/tournament/entry", fmt.Sprintf(`{"name":%q}`, typed), bearer(typist), "")
		f.answers("PUT /api/tournament/entry", "", bearer(shy), "")
		console := f.host("PATCH /tournament", `{"bots":1,"status":"running"}`)
		f.marks("the guests", console.Guests, typed, 2)
		f.marks("the entrants", console.Tournament.Entrants, typed, 3)
		f.marks("the standings", console.Tournament.Tables[0].Standings, typed, 3)

		var seen wire.Tournament
		f.decode(f.request("GET /api/tournament", "", bearer(shy)), &seen)
		f.equal("the chosen name of a visitor who was seated without one", seen.YourName, "")

		f.code = console.Tournament.Tables[0].Code
		conn := f.join(shy, "Too late")
		f.marks("the seats", conn.State().Seats, typed, 3)
		f.marks("the table's standings", conn.State().Heat.Standings, typed, 3)

		f.host("PATCH /tournament", `{"status":"finished"}`)
		pass(time.Minute)
		f.marks("the placed", f.host("GET ", "").Tournament.Placed, typed, 3)
		f.marks("the past standings", f.pastNights()[0].Standings, typed, 3)
		saved, err := f.store.Tournament()
		f.check(err)
		for i := range saved.Entrants {
			f.equal("a mark in the store", saved.Entrants[i].Unnamed || saved.Placed[i].Unnamed, false)
		}
	})
}
