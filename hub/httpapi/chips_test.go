package httpapi

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// joinOther joins the standing table that is not the fixture's own.
func (f *fixture) joinOther(c *client.Client) *client.Conn {
	f.t.Helper()
	own := f.code
	defer func() { f.code = own }()
	f.code = f.tables(c).Tables[1].Code
	return f.join(c, "")
}

func TestAResetThatIsRetriedAcrossAReloadLeavesOneWallet(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		ada := f.newClient()
		conn := f.join(ada, "Ada")
		f.do(conn, sit(0))
		for round := 1; round <= 2; round++ {
			f.shoe.Stack("TH 9C 7D TD")
			f.do(conn, bet(round, 0, 500), deal(round))
			f.play(conn, table.Stand)
		}
		f.do(conn, wire.Command{Type: wire.Leave})
		conn.Close()
		pass(time.Second)

		f.diskFull.Store(true)
		tab, _ := f.hello(ada.Device)
		tab.send(`{"type":"reset","id":1}`)
		tab.wait(func(s wire.State) bool { return s.Paused != "" })
		f.check(tab.conn.CloseNow())
		pass(100 * time.Millisecond)
		conn = f.join(ada, "")
		f.diskFull.Store(false)
		pass(time.Second)
		f.isRefused(conn, wire.Command{Type: wire.Reset}, wire.CannotReset)

		f.do(conn, sit(0), sit(1), bet(3, 0, 500), bet(3, 1, 500))
		other := f.joinOther(ada)
		f.do(other, sit(0))
		f.isRefused(other, bet(1, 0, 10), wire.Code(table.NotEnoughChips))
		f.equal("the resets", f.me(ada).Resets, 1)
	})
}

func TestAnUnconfirmedBetOutlastsAReloadButNotALeaving(t *testing.T) {
	for _, hostPauses := range []bool{false, true} {
		inFakeTime(t, Options{}, func(f *fixture) {
			ada := f.newClient()
			conn := f.join(ada, "Ada")
			f.do(conn, sit(0), sit(1), bet(1, 0, 500), bet(1, 1, 500))
			f.host("PATCH /tables/"+f.code, fmt.Sprintf(`{"paused":%t}`, hostPauses))
			conn.Close()
			pass(2 * time.Second)
			conn = f.join(ada, "")
			f.equal("the bet after a reload", conn.State().Seats[0].Bet, 500)
			f.equal("what is held elsewhere", conn.State().You.Held, []wire.Held(nil))

			conn.Close()
			other, held := f.joinOther(ada), []wire.Held{{Table: f.code, Chips: 1000}}
			f.equal("what another table says", other.State().You.Held, held)
			f.equal("what the lobby says", f.tables(ada).Held, held)
			if refusal := f.request("DELETE /api/me", "", bearer(ada)); refusal.code() != wire.ChipsAtStake || !strings.Contains(refusal.body, "at Classic.") {
				t.Errorf("erasing gave %s", refusal.body)
			}
			pass(5 * time.Second)
			you := other.State().You
			f.equal("the chips five seconds later", []any{you.Balance, you.Held}, []any{1000, []wire.Held(nil)})
		})
	}
}

func TestAConfirmedBetStaysWhenItsPlayerGoes(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		ada, bob := f.join(f.newClient(), "Ada"), f.join(f.newClient(), "Bob")
		f.do(bob, sit(1))
		f.do(ada, sit(0), bet(1, 0, 500), deal(1))
		ada.Close()
		pass(time.Minute)
		f.equal("Ada's bet", bob.State().Seats[0].Bet, 500)
	})
}

func TestATournamentsStartReturnsEveryEntrantsBetBeforeAnyLeaves(t *testing.T) {
	f := newFixture(t)
	ada, bob := f.newClient(), f.newClient()
	f.host("POST /tournament", "")
	for _, entrant := range []*client.Client{ada, bob} {
		f.answers("PUT /api/tournament/entry", "", bearer(entrant), "")
	}
	ready, slow, outsider := f.join(ada, "Ada"), f.join(bob, "Bob"), f.join(f.newClient(), "Cy")
	f.do(slow, sit(1))
	f.do(outsider, sit(2), bet(1, 2, 50))
	f.do(ready, sit(0), bet(1, 0, 500), deal(1))
	f.host("PATCH /tournament", `{"status":"running"}`)
	state := f.do(slow, wire.Command{Type: wire.Leave, Seat: 1})
	f.equal("the phase and the bets", []any{state.Phase, state.Seats[0].Bet, state.Seats[0].Ready, state.Seats[1].Bet}, []any{table.Betting, 0, false, 50})
	f.wait(ready, func(s wire.State) bool { return s.You.Balance == 1000 })
}

func TestTheHostTakesBackOnlyFreeChips(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	conn := f.join(ada, "Ada")
	f.do(conn, sit(0), bet(1, 0, 300))
	for _, tooMany := range []int{-701, math.MinInt} {
		f.equal("taking too many", f.give(ada, tooMany).code(), wire.Code(table.NotEnoughChips))
	}
	f.diskFull.Store(true)
	f.equal("taking with a full disk", f.give(ada, -700).code(), wire.Unavailable)
	f.diskFull.Store(false)
	f.equal("taking all that is free", f.give(ada, -700).code(), wire.Code(""))
	f.wait(conn, func(s wire.State) bool { return s.You.Balance == 0 && s.Paused == "" && !s.You.Visitor })
	f.restart(ada)
	me := f.me(ada)
	f.equal("the balance and the net", []int{me.Balance, me.Net}, []int{300, 0})
}

func TestAGiftToSomeoneAtNoTableAnswersWithTheirNewBalance(t *testing.T) {
	f := newFixture(t)
	var console wire.Console
	f.decode(f.give(f.newPlayer(), 250), &console)
	f.equal("the balance, and who is listed", []int{console.Player.Balance, len(console.Guests)}, []int{1250, 0})
}
