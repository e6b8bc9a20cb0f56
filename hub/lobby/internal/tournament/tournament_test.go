package tournament_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tourney"
)

func TestRealTablesPlayAnyFieldToItsEnd(t *testing.T) {
	for _, size := range []int{2, 7, 8, 15, 29, tourney.MaxPlayers} {
		atVenue(t, size/2, wire.NewTournament{Hands: new(3), Chips: new(30)}, func(v *venue) {
			v.order(wire.TournamentChange{Bots: new(size - size/2), Status: wire.Running})
			v.pass(time.Hour)
			v.checkFinished(size)
		})
	}
}

func TestATournamentOutlivesACrashEveryFewCommits(t *testing.T) {
	for seed := range uint64(8) {
		house := map[string]any{"play": table.Pace(seed % 2)}
		atVenue(t, 6, wire.NewTournament{Hands: new(2), House: house}, func(v *venue) {
			v.order(wire.TournamentChange{Bots: new(3), Status: wire.Running})
			random, crashes := rand.New(rand.NewPCG(seed, 0)), 0
			for ; v.Tournament().Status == wire.Running && crashes < 500; crashes++ {
				v.commits.Store(1 + random.Int64N(4))
				v.pass(time.Minute)
				seen := v.Tournament()
				v.stop()
				v.start()
				for i, after := range v.Tournament().Tables {
					if before := seen.Tables[i]; before.Hand != after.Hand || !slices.Equal(before.Standings, after.Standings) {
						t.Fatalf("a crash changed %+v to %+v", before, after)
					}
				}
			}
			v.checkFinished(9)
		})
	}
}

func TestBetsAreHiddenTheOrderRotatesAndTheAbsentPost(t *testing.T) {
	atVenue(t, 3, wire.NewTournament{Rules: "jackpot"}, func(v *venue) {
		phones := v.seatPhones(2)
		ada, bob := phones[0], phones[1]
		ada.bets(470)
		own, seen := ada.Shown().You, bob.Shown()
		if own.Bet != 470 || own.Balance != 530 || strings.Contains(bob.Text(), ":470") || strings.Contains(bob.Text(), ":530") || seen.Pot != 0 {
			t.Errorf("Ada has %+v, and Bob is sent %s", own, bob.Text())
		}
		for _, barred := range []wire.CommandType{wire.Leave, wire.Reset, wire.AddBot, wire.SitOut} {
			if got := ada.send(wire.Command{Type: barred}); got != wire.InTournament {
				t.Errorf("%s: got %q", barred, got)
			}
		}
		v.shoe.Stack("TH TS TC 9C TD 7D 8S 9D")
		bob.bets(100)
		v.pass(10 * time.Second) // The third player has had time enough to come.
		ada.send(stand)
		bob.send(stand)
		state := ada.Shown()
		if !slices.Equal(state.Result.Bets, []int{470, 100, 10}) || state.You.Balance != 1470 || state.You.Verdict != nil || state.Heat.Hand != 2 {
			t.Fatalf("after the first hand: %s", ada.Text())
		}

		v.shoe.Stack("TH TS TC 9C TD 7D 8S 9D")
		ada.bets(10)
		bob.bets(900)
		bob.bets(500)
		if bob.send(stand) != "" || ada.send(stand) != "" || !slices.Equal(ada.Shown().Result.Bets, []int{500, 10, 10}) {
			t.Errorf("the second hand did not start with Bob: %s", ada.Text())
		}
	})
}

func TestAPlayerWhoCannotCoverTheMinimumWatches(t *testing.T) {
	atVenue(t, 3, wire.NewTournament{Chips: new(100)}, func(v *venue) {
		phones := v.seatPhones(3)
		v.shoe.Stack("TH TS TC 9C 7D TD JS 9D")
		for _, p := range phones {
			p.bets(100)
		}
		for _, p := range phones {
			p.send(stand)
		}
		state := phones[0].Shown()
		if got := phones[0].send(wire.Command{Type: wire.Bet, Amount: 10}); got != wire.InTournament || state.You.CanReset || !state.Heat.Standings[2].Out {
			t.Errorf("got %q at %s", got, phones[0].Text())
		}
	})
}

func TestTheHostPausesAndEnds(t *testing.T) {
	atVenue(t, 2, wire.NewTournament{}, func(v *venue) {
		phones := v.seatPhones(2)
		v.shoe.Stack("TH TS 9C TD 7D 9D")
		phones[0].bets(100)
		phones[1].bets(100)
		v.order(wire.TournamentChange{Paused: new(true)})
		v.stop()
		v.start()
		v.pass(time.Hour)
		if got := v.Tournament(); !got.Paused || got.Tables[0].Hand != 1 {
			t.Fatalf("while paused: %+v", got)
		}
		for what, err := range map[string]error{
			"a late entry": v.Enter(person(9), "Late"), "another": v.OpenTournament(wire.NewTournament{}), "clearing": v.ClearTournament(),
			"closing its table": v.Remove(v.firstTable()), "a second start": v.ChangeTournament(wire.TournamentChange{Status: wire.Running}),
		} {
			if err == nil {
				t.Errorf("%s was allowed", what)
			}
		}
		v.order(wire.TournamentChange{Status: wire.Finished})
		if placed := v.Tournament().Placed; len(placed) != 2 || placed[0].Chips != 1100 || placed[1].Chips != 900 {
			t.Errorf("the dealt hand was not settled: %+v", placed)
		}
		v.checkFinished(2)
	})
}

func TestTheFieldIsFromTwoToFortyNine(t *testing.T) {
	atVenue(t, 1, wire.NewTournament{}, func(v *venue) {
		for _, change := range []wire.TournamentChange{{Status: wire.Running}, {Bots: new(49)}, {Bots: new(-1)}, {Paused: new(true)}, {Status: "later"}} {
			if err := v.ChangeTournament(change); wire.AsError(err).Code != wire.BadTournament || len(v.Tournament().Entrants) != 1 {
				t.Errorf("%+v: got %v", change, err)
			}
		}
		v.order(wire.TournamentChange{Bots: new(48)})
		for i := range tourney.MaxPlayers {
			v.check(v.Enter(person(i), "Sam"))
		}
		if err := v.Enter(person(50), "Sam"); err == nil || slices.ContainsFunc(v.Tournament().Entrants, func(e tourney.Entrant) bool { return e.Bot }) {
			t.Errorf("got %v and %+v", err, v.Tournament().Entrants)
		}
	})
}
