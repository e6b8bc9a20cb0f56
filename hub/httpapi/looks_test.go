package httpapi

import (
	"testing"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

func TestAFullTableHasSevenLooks(t *testing.T) {
	f := newFixture(t)
	var guests []*client.Client
	for range table.Seats {
		guests = append(guests, f.newClient())
		f.playNow(guests[len(guests)-1])
	}
	seated, parts := f.tables(guests[0]).Tables[2].Seated, map[string]bool{}
	for _, sitter := range seated {
		parts[sitter.Colour], parts[sitter.Emblem] = true, true
	}
	f.equal("the colours and emblems", len(parts), 2*table.Seats)
	f.restart(guests...)
	f.equal("who sits where after a restart", f.tables(guests[0]).Tables[2].Seated, seated)
}

func TestALookFollowsItsPlayer(t *testing.T) {
	f := newFixture(t)
	ada, look := f.newClient(), wire.Look{Colour: "teal", Emblem: "anchor"}
	conn := f.join(ada, "")
	f.equal("whether a newcomer is unnamed", conn.State().You.Unnamed, true)
	f.do(conn, wire.Command{Type: wire.SetLook, Look: look})
	f.standsOnEleven(ada)
	f.restart(ada)

	f.code = f.tables(ada).Tables[1].Code
	elsewhere := f.join(ada, "Ada")
	f.do(elsewhere, sit(0))
	state := elsewhere.State()
	f.equal("her own and her seat's", []any{state.You.Look, state.Seats[0].Look, state.You.Unnamed}, []any{look, look, false})
	f.host("POST /tournament", "{}")
	f.answers("PUT /api/tournament/entry", "{}", bearer(ada), "")
	console := f.host("GET ", "")
	f.equal("the host's lists", []wire.Look{console.Guests[0].Look, console.Tournament.Looks[state.You.Player]}, []wire.Look{look, look})
}
