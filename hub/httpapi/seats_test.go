package httpapi

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

var (
	waitInLine = wire.Command{Type: wire.Wait, On: true}
	addBot     = wire.Command{Type: wire.AddBot}
)

func (f *fixture) playNow(c *client.Client) (seatedAt wire.Table) {
	f.t.Helper()
	f.decode(f.request("POST /api/play", "", bearer(c)), &seatedAt)
	return seatedAt
}

// peopleByTable is how many sit at each listed table, the fewest first.
func (f *fixture) peopleByTable() (people []int) {
	for _, t := range f.host("GET ", "").Tables {
		people = append(people, t.People)
	}
	return slices.Sorted(slices.Values(people))
}

// withSixBots leaves a lone player in mid-hand, with no clock.
func (f *fixture) withSixBots() *client.Conn {
	idle := f.join(f.newClient(), "Idle")
	f.shoe.Stack("TH TS TS TS TS TS TS 9C TH TD TD TD TD TD TD TD")
	f.do(idle, sit(0), addBot, addBot, addBot, addBot, addBot, addBot, bet(1, 0, 10), deal(1))
	return idle
}

func TestFiftyWhoTapPlayNowAtOnceFillEightTables(t *testing.T) {
	f := newFixture(t)
	var guests [50]*client.Client
	var codes [len(guests)]string
	var crowd sync.WaitGroup
	for i := range guests {
		guests[i] = f.newClient()
	}
	for i, guest := range guests {
		crowd.Go(func() { codes[i] = f.playNow(guest).Code })
	}
	crowd.Wait()
	f.equal("the people at each table", f.peopleByTable(), []int{1, 7, 7, 7, 7, 7, 7, 7})
	for _, opened := range f.tables(guests[0]).Tables[2:] {
		f.equal("the game at "+opened.Name, []any{opened.Rules, opened.House}, []any{"classic", speedHouse})
	}
	f.restart(guests[:]...)
	for i, guest := range guests {
		f.code = f.playNow(guest).Code
		f.equal("the table when asked again, and the seats there", []any{f.code, len(seatsOf(f.join(guest, "").State()))}, []any{codes[i], 1})
	}
}

func TestPlayNowSeatsGuestsInMidHandAndTheRestElsewhere(t *testing.T) {
	f := newFixture(t)
	f.shoe.Stack("TH 9C TS TD")
	f.do(f.join(f.newClient(), "Ada"), sit(0), bet(1, 0, 10), deal(1))
	for range 8 {
		f.playNow(f.newClient())
	}
	f.equal("the people at each table", f.peopleByTable(), []int{0, 2, 7})
}

func TestPlayNowPromisesNoMoreSeatsThanWillComeFree(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		idle := f.withSixBots()
		var promised []*client.Client
		for range 6 {
			guest := f.newClient()
			promised = append(promised, guest)
			f.equal("the table", f.playNow(guest).Code, f.code)
			f.equal("the table when asked again", f.playNow(guest).Code, f.code)
		}
		if seventh := f.playNow(f.newClient()); seventh.Code == f.code {
			t.Fatalf("a seventh was sent to %+v", seventh)
		}
		f.play(idle, table.Stand)
		pass(time.Minute)
		for _, guest := range promised {
			f.equal("a promised guest's seats", len(seatsOf(f.join(guest, "").State())), 1)
		}
	})
}

func TestPlayNowPassesOverTablesThatAreOfNoUse(t *testing.T) {
	f := newFixture(t)
	standing := f.tables(f.newClient()).Tables
	jackpot, speed := standing[1].Code, standing[2].Code
	withCompany := func(request wire.NewTable) string {
		maker := f.newClient()
		f.moveTo(maker, request)
		f.do(f.join(maker, ""), sit(0))
		return f.code
	}
	withCompany(wire.NewTable{House: map[string]any{"min_bet": 2000, "max_bet": 5000}})
	withCompany(wire.NewTable{Listed: new(false)})
	f.host("PATCH /tables/"+withCompany(wire.NewTable{}), `{"locked":true}`)
	f.host("PATCH /tables/"+withCompany(wire.NewTable{}), `{"paused":true}`)
	ada := f.newClient()
	f.equal("Ada's table", f.playNow(ada).Code, speed)

	f.host("PATCH /players/"+f.me(ada).Player, `{"kicked":true}`)
	f.equal("her table after a kick", f.playNow(ada).Code, jackpot)

	dear, bob := withCompany(wire.NewTable{Name: "Dear", House: map[string]any{"min_bet": 500}}), f.newClient()
	f.do(f.join(bob, "Bob"), sit(1))
	f.equal("the table where Bob sits", f.playNow(bob).Code, dear)
	f.give(bob, -1000)
	f.equal("his table when he can reset", f.playNow(bob).Code, dear)
	f.give(bob, 490)
	f.equal("his table when he cannot pay", f.playNow(bob).Code, jackpot)
	f.equal("his seats at the dear one", seatsOf(f.freshState(bob.Device)), []int(nil))
}

func TestTheHostStopsGuestsOpeningTables(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	for _, open := range f.host("PATCH /party", `{"host_tables_only":true}`).Tables {
		f.host("PATCH /tables/"+open.Code, `{"locked":true}`)
	}
	f.restart(ada)
	f.answers("POST /api/play", "", bearer(ada), wire.HostTablesOnly)
	f.answers("POST /api/tables", "", bearer(ada), wire.HostTablesOnly)
	f.equal("what the lobby says", f.tables(ada).HostTablesOnly, true)
	f.host("POST /tables", `{"name":"Den"}`)
	f.equal("Ada's table", f.playNow(ada).Name, "Den")
	f.host("PATCH /party", `{"host_tables_only":false}`)
	f.answers("POST /api/tables", "", bearer(ada), "")
}

func TestAPositionInLineOutlastsAReloadASleepAndARestart(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		var seated []*client.Client
		for seat := range table.Seats {
			seated = append(seated, f.newClient())
			f.do(f.join(seated[seat], ""), sit(seat))
		}
		first, second, gone := f.newClient(), f.newClient(), f.newClient()
		for i, waiter := range []*client.Client{gone, first, second} {
			conn := f.join(waiter, []string{"Gone", "First", "Second"}[i])
			f.do(conn, waitInLine)
			conn.Close()
			pass(2 * time.Minute)
		}
		f.equal("who waits", []bool{f.freshState(gone.Device).You.Waiting, f.freshState(first.Device).You.Waiting}, []bool{false, true})

		f.restart()
		behind := f.join(second, "")
		f.do(f.join(seated[0], ""), wire.Command{Type: wire.Leave})
		state := f.join(first, "").State()
		f.equal("the first in line", []any{seatsOf(state), state.You.Name}, []any{[]int{0}, "First"})
		f.equal("the second waits", behind.State().You.Waiting, true)
	})
}

func TestSomeoneInLineStartsALonePlayersClock(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		idle := f.withSixBots()
		f.equal("the clock of a player alone", idle.State().ClockMS, 0)
		waiter := f.join(f.newClient(), "Ada")
		f.do(waiter, waitInLine)
		pass(f.clocks + time.Minute)
		f.equal("the waiter's seats", len(seatsOf(waiter.State())), 1)
	})
}

func TestALineOutwaitsATableAtWhichNobodyPlays(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		for seat := range table.Seats {
			f.do(f.join(f.newClient(), ""), sit(seat))
		}
		pass(time.Hour)
		waiter := f.join(f.newClient(), "Ada")
		f.do(waiter, waitInLine)
		pass(7*time.Minute - time.Second)
		f.equal("Ada waits", waiter.State().You.Waiting, true)
		pass(time.Second)
		f.equal("her seats", len(seatsOf(waiter.State())), 1)
	})
}

func TestPlayNowMovesAGuestWhosePromisedSeatWasLockedAndRenewsOneWhoSatOut(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		f.withSixBots()
		ada := f.newClient()
		f.playNow(ada)
		f.host("PATCH /tables/"+f.code, `{"locked":true}`)
		elsewhere := f.playNow(ada).Code
		f.equal("Ada still waits", f.freshState(ada.Device).You.Waiting, false)

		f.code = elsewhere
		conn := f.join(ada, "")
		f.do(conn, wire.Command{Type: wire.SitOut, On: true})
		pass(4 * time.Minute)
		f.playNow(ada)
		pass(4 * time.Minute)
		f.equal("her seats", len(seatsOf(conn.State())), 1)
	})
}

func TestOnlyAPlayersLastPageGivesUpTheirBetAndPositionInLine(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		goodbye := wire.Command{Type: wire.Goodbye}
		leaves := func(c *client.Client, commands ...wire.Command) (afterFirst, afterLast wire.You) {
			first, last := f.join(c, ""), f.join(c, "")
			afterFirst = f.do(first, append(commands, goodbye)...).You
			first.Close()
			pass(0)
			defer last.Close()
			return afterFirst, f.do(last, goodbye).You
		}
		ada := f.newClient()
		first, last := leaves(ada, sit(0), bet(1, 0, 100))
		f.equal("the chips", []int{first.Balance, last.Balance}, []int{900, 1000})
		f.host("PATCH /players/"+f.me(ada).Player, `{"kicked":true}`)
		f.withSixBots()
		first, last = leaves(f.newClient(), waitInLine)
		f.equal("the position in line", []bool{first.Waiting, last.Waiting}, []bool{true, false})
	})
}

func TestAPlayerStepsAsideOnlyWithAllTheirPages(t *testing.T) {
	f := newFixture(t)
	ada, aside := f.newClient(), wire.Command{Type: wire.StepAside, On: true}
	first, second := f.join(ada, "Ada"), f.join(ada, "")
	f.do(first, sit(0), bet(1, 0, 100))
	seat := f.do(second, aside).Seats[0]
	f.equal("the seat with one page aside", []any{seat.Bet, seat.Aside}, []any{100, false})
	seat = f.do(first, aside).Seats[0]
	f.equal("the seat with both", []any{seat.Bet, seat.Aside}, []any{0, true})
}

func TestWhoeverGivesWayIsToldUntilTheirNextRoundEnds(t *testing.T) {
	f := newFixture(t)
	ada, bob := f.newClient(), f.join(f.newClient(), "Bob")
	f.do(bob, sit(3), sit(4), wire.Command{Type: wire.SitOut, On: true})
	f.do(f.join(f.newClient(), "Cy"), sit(5), sit(6), wire.Command{Type: wire.SitOut, On: true})
	f.do(f.join(ada, "Ada"), sit(0), sit(1), sit(2), bet(1, 2, 100))
	f.playNow(f.newClient())
	conn := f.join(ada, "")
	you := conn.State().You
	f.equal("what Ada is told, and her chips", []any{you.GivenAway, you.Balance}, []any{[]int{1}, 900})
	f.shoe.Stack("TH 9C TS TD")
	f.do(conn, deal(1))
	f.equal("what she is told after a round", f.play(conn, table.Stand).You.GivenAway, []int(nil))
}

func TestEveryTableHearsTheTournamentsStatus(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	conn := f.join(ada, "Ada")
	for _, step := range []struct {
		route, body string
		want        wire.Status
	}{
		{"POST /tournament", "", wire.Entering},
		{"PATCH /tournament", `{"bots":2,"status":"running"}`, wire.Running},
		{"PATCH /tournament", `{"status":"finished"}`, wire.Finished},
	} {
		f.host(step.route, step.body)
		f.wait(conn, func(s wire.State) bool { return s.Tournament == step.want })
	}
	f.restart(ada)
	conn = f.join(ada, "")
	f.wait(conn, func(s wire.State) bool { return s.Tournament == wire.Finished })
	f.host("DELETE /tournament", "")
	f.wait(conn, func(s wire.State) bool { return s.Tournament == "" })
}

func TestAPlayerAloneIsToldThatTheTablePlayedForThem(t *testing.T) {
	inFakeTime(t, Options{}, func(f *fixture) {
		ada := f.newClient()
		told := func() []bool {
			rounds, err := ada.Rounds(f.ctx)
			f.check(err)
			return []bool{f.freshState(ada.Device).You.Defaults, rounds[0].Defaults, f.freshState(f.newClient().Device).You.Defaults}
		}
		conn := f.join(ada, "Ada")
		f.give(ada, -900)
		f.shoe.Stack("TH AC TS 9D")
		f.do(conn, sit(0), bet(1, 0, 100), deal(1))
		f.play(conn, table.Stand)
		f.equal("after insurance that she could not afford", told(), []bool{false, false, false})

		f.shoe.Stack("TH 9C TS TD")
		f.do(conn, bet(2, 0, 100), deal(2), wire.Command{Type: wire.Leave})
		f.restart()
		f.equal("after leaving a hand, and a restart", told(), []bool{true, true, false})
	})
}
