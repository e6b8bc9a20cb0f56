package hub_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

func TestARestartWhileBetsAreOpenKeepsSeatsAndResultAndReturnsBets(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0)
		ada.loses(100)
		r.seat("Bob", 1).does(sitOut)
		ada.does(bet(0, 500))
		before := ada.state()
		r.restart()

		watcher := r.watch()
		watcher.sees("betting; 0 Ada away; 1 Bob away out")
		after := watcher.state()
		equal(t, "round, commit, result", []any{after.Round, after.Commit, after.Result}, []any{before.Round, before.Commit, before.Result})
		r.join("Ada").has(900)
		pass(idleTime)
		watcher.sees("betting; 0 Ada")
	})
}

func TestARestartDuringInsuranceKeepsTheAnswers(t *testing.T) {
	at(t, table.Jackpot(), func(r *testTable) {
		ada, bob := r.seat("Ada", 0), r.seat("Bob", 1)
		r.deal("TH 9H AC TD 9D KC", ada, bob)
		ada.does(insure(0, 30))
		pass(turnTime - instant)
		r.restart()

		ada, bob = r.join("Ada"), r.join("Bob")
		ada.sees("insurance [AC]; 0 Ada 100 [TH TD] insured 30; 1 Bob 100 [9H 9D] asked")
		ada.has(870)
		ada.seesClock(turnTime)
		bob.does(decline(1))
		ada.has(960)
		equal(t, "the pot", ada.state().Pot, 1002)
	})
}

func TestARestartDuringPlayKeepsTheCardsAndHoldsTheStakes(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		side := r.open("SIDE", table.Classic())
		ada := r.seat("Ada", 0, 1)
		r.deal("8H TS 9C 8D TC 9D 3S TH 2C 9S", ada)
		ada.does(split, double, leave(1))
		r.restart()

		elsewhere := side.seat("Ada", 0, 1)
		elsewhere.does(bet(0, 500))
		elsewhere.isRefused(bet(1, 110), table.NotEnoughChips)
		ada = r.join("Ada")
		ada.sees("playing [9C]; 0 Ada 100 [8H 3S TH] [8D 2C]*; 1 Ada 100 [TS TC] leaving")
		ada.does(hit, stand)
		ada.seesResult("[9C 9D]; 0 [8H 3S TH] [8D 2C 9S] +300; 1 [TS TC] +100")
		ada.sees("betting; 0 Ada")
		elsewhere.has(900)
	})
}

func TestARoundThatNobodyReturnsToIsPlayedOut(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		r.deal("TH 9C TD 9D", r.seat("Ada", 0))
		r.restart()
		pass(turnTime)
		equal(t, "Ada's balance", r.account("Ada").Balance, 1100)
	})
}

func TestACrashAsksOnlyTheLastMovesAgainAndUnderNewNumbers(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0)
		var shown []int
		decide := func(c wire.Command) {
			decision := ada.state().Turn.Decision
			if slices.Contains(shown, decision) {
				t.Fatalf("decision %d came again after %v", decision, shown)
			}
			for _, old := range shown {
				ada.isRefused(answering(old, c), wire.StaleDecision)
			}
			shown = append(shown, decision)
			ada.does(c)
		}
		r.deal("2H 9C 2D 9D 2S 2C 3H", ada)
		decide(hit)
		pass(moveSaveTime)
		for range 2 {
			decide(hit)
			decide(hit)
			r.crash()
			r.start()
			ada = r.join("Ada")
			ada.sees("playing [9C]; 0 Ada 100 [2H 2D 2S]*")
		}
		decide(stand)
		r.crash()
		r.start()
		ada = r.join("Ada")
		ada.seesResult("[9C 9D]; 0 [2H 2D 2S] -100")
		r.deal("TH 9C TD 9D", ada)
		decide(stand)
	})
}

func TestARoundFoundOverAtStartIsNotShownUntilItIsSettled(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		const lag = patience / 2
		ada := r.seat("Ada", 0)
		r.shoe.Stack("TH KC TD AC")
		ada.does(bet(0, 100))
		r.diskLag.Store(int64(lag))
		ada.send(deal)
		pass(lag)
		r.crash() // The deal is saved, and its settlement is not.
		r.diskLag.Store(0)
		saved := r.recoverTables()
		r.diskFull.Store(true)
		r.run(saved[0])

		ada = r.join("Ada")
		ada.sees("paused playing [KC]; 0 Ada 100 [TH TD] away")
		r.diskFull.Store(false)
		pass(time.Second)
		ada.seesResult("[KC AC]; 0 [TH TD] -100")
		ada.has(900)
	})
}

func TestAVisitorsSeatKeepsANameChosenElsewhere(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		r.seat("Ada", 0)
		r.open("SIDE", table.Classic()).join("Ada").does(rename("Ada L"))
		r.restart()
		r.watch().sees("betting; 0 Ada L away")
	})
}

func TestAStoppedTableReturnsOpenBetsAndKeepsDealtStakes(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		betting, running := r.open("BETS", table.Classic()), r.open("SIDE", table.Classic())
		r.deal("TH 9C TD 9D", r.seat("Ada", 0))
		r.hub.Stop()
		ada := running.join("Ada")
		ada.has(900)

		betting.seat("Ada", 0).does(bet(0, 500))
		betting.hub.Stop()
		pass(0)
		ada.has(900)
	})
}

func TestARecordThatDoesNotAddUpIsNotStarted(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		seats := []persist.Seat{{Seat: 0, Player: "ada"}, {Seat: 1, Player: "ada"}, {Seat: 2, Player: "ada"}}
		dealt := func(amount int, seats ...int) *table.Record {
			record := &table.Record{Rules: table.Classic()}
			for _, seat := range seats {
				record.Bets = append(record.Bets, table.Bet{Seat: seat, Player: "ada", Amount: amount})
			}
			return record
		}
		for cause, saved := range map[string]persist.Table{
			"no such seat":          {Seats: []persist.Seat{{Seat: table.Seats, Player: "ada"}}},
			"bet of 15":             {Seats: seats, Dealt: dealt(15, 0)},
			"but not its player":    {Seats: seats, Dealt: dealt(10, 3)},
			"less than their stake": {Seats: seats, Dealt: dealt(500, 0, 1, 2)},
		} {
			saved.Code = "BENT"
			if _, err := hub.Start(hub.Config{Store: r.store}, saved); err == nil || !strings.Contains(err.Error(), cause) {
				t.Errorf("got %v, want an error with %q", err, cause)
			}
		}
	})
}
