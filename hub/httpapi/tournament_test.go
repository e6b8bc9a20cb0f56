package httpapi

import (
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
)

func TestTheHostsActsReachEntrants(t *testing.T) {
	f := newFixture(t)
	ada, rude, banned := f.newClient(), f.newClient(), f.newClient()
	f.host("POST /tournament", "")
	f.answers("PUT /api/tournament/entry", `{"name":"Ada"}`, bearer(ada), "")
	f.answers("PUT /api/tournament/entry", `{"name":"Rude"}`, bearer(rude), "")
	f.answers("PUT /api/tournament/entry", "", bearer(banned), "")
	if left := f.host("PATCH /players/"+f.me(banned).Player, `{"banned":true}`).Tournament.Entrants; len(left) != 2 {
		t.Errorf("after a ban the entrants are %+v", left)
	}
	f.answers("DELETE /api/me", "", bearer(ada), wire.InTournament)
	f.answers(linkRoute, secret("CCCCCCCC"), bearer(ada), wire.InTournament)
	f.answers(linkRoute, "no JSON", bearer(ada), wire.InTournament)

	f.code = f.host("PATCH /tournament", `{"status":"running"}`).Tournament.Tables[0].Code
	seen := f.join(ada, "")
	f.host("PATCH /players/"+f.me(rude).Player, `{"name":"Ada"}`)
	f.wait(seen, func(s wire.State) bool {
		return s.Seats[0].Name+s.Seats[1].Name == s.Heat.Standings[0].Name+s.Heat.Standings[1].Name && len(s.Seats[0].Name+s.Seats[1].Name) == len("AdaAda (2)")
	})
}
