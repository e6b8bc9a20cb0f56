package hub_test

import (
	"sync"
	"testing"
	"time"

	"github.com/blackjack/blackjack/table"
)

func TestTheFirstDealCommandStartsTheBettingClock(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob, cy, _ := r.seat("Ada", 0), r.seat("Bob", 1), r.seat("Cy", 2), r.seat("Di", 3)
		r.shoe.Stack("TH 9H 8H 9C TD 9D 8D 9S")
		ada.does(bet(0, 100))
		cy.does(bet(2, 30))
		pass(time.Hour)
		ada.seesClock(0)

		ada.does(deal)
		ada.seesClock(betTime)
		pass(10 * time.Second)
		bob.does(bet(1, 50), deal)
		bob.seesClock(betTime - 10*time.Second)
		pass(betTime - 10*time.Second - instant)
		ada.sees("betting; 0 Ada 100 ready; 1 Bob 50 ready; 2 Cy 30; 3 Di")
		pass(instant)
		ada.sees("playing [9C]; 0 Ada 100 [TH TD]*; 1 Bob 50 [9H 9D]; 2 Cy 30 [8H 8D]; 3 Di")
		ada.seesClock(turnTime)
	})
}

func TestTheBettingClockStopsWhenNobodyIsReady(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob := r.seat("Ada", 0), r.seat("Bob", 1)
		bob.does(bet(1, 100))
		ada.does(bet(0, 100), deal, bet(0, 0))
		pass(time.Hour)
		bob.sees("betting; 0 Ada; 1 Bob 100")
		bob.seesClock(0)
	})
}

func TestInsuranceHasOneClockAndIsDeclinedByDefault(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob := r.seat("Ada", 0), r.seat("Bob", 1)
		r.deal("TH 9H AC TD 9D KC", ada, bob)
		ada.seesClock(turnTime)
		pass(turnTime - instant)
		ada.does(insure(0, 50))
		ada.seesClock(instant)
		pass(instant)
		ada.seesResult("[AC KC]; 0 [TH TD] +0; 1 [9H 9D] -100")
		equal(t, "the moves", ada.state().Result.Moves, []string{"insure:50", "decline"})
	})
}

func TestTheDefaultIsToStandOrDrawToTwelveFirst(t *testing.T) {
	atBothRuleSets(t, func(r *testTable, rules table.Rules) {
		ada, _ := r.seat("Ada", 0), r.seat("Bob", 1)
		r.deal("2H 9C 3H 9D 6H AH 5H", ada)
		pass(betTime + turnTime - instant)
		ada.sees("playing [9C]; 0 Ada 100 [2H 3H]*; 1 Bob")
		pass(instant)
		if rules.MinStand > 0 {
			ada.seesResult("[9C 9D]; 0 [2H 3H 6H AH] -100")
		} else {
			ada.seesResult("[9C 9D]; 0 [2H 3H] -100")
		}
	})
}

func TestEachDecisionGetsTheFullTimeAndNothingElseAddsToIt(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob := r.seat("Ada", 0), r.seat("Bob", 1)
		r.deal("2H 9H 9C 3H TD 9D 4H", ada, bob)
		pass(turnTime - instant)
		ada.does(hit)
		ada.seesClock(turnTime)

		pass(turnTime - time.Second)
		ada.isRefused(split, table.NotAPair)
		ada.does(sit(5), leave(5), sitOut, sitIn)
		ada.vanish()
		r.join("Ada").seesClock(time.Second)
		pass(time.Second)
		bob.sees("playing [9C]; 0 Ada 100 [2H 3H 4H]; 1 Bob 100 [9H TD]*")
		bob.seesClock(turnTime)
	})
}

func TestAWaitEndsAsSoonAsAllHaveAnswered(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob, cy, di, ed := r.seat("Ada", 0), r.seat("Bob", 1), r.seat("Cy", 2), r.seat("Di", 3), r.seat("Ed", 4)
		r.deal("TH 9H AC TD 9D 7C", ada, bob)
		cy.does(sitOut)
		di.does(leave(3))
		pass(mergeTime)
		ada.sees("betting; 0 Ada 100 ready; 1 Bob 100 ready; 2 Cy out; 4 Ed")
		ed.vanish()
		bob.does(decline(1))
		pass(mergeTime)
		ada.sees("insurance [AC]; 0 Ada 100 [TH TD] asked; 1 Bob 100 [9H 9D]; 2 Cy out; 4 Ed away")
		ada.does(decline(0))
		ada.sees("playing [AC]; 0 Ada 100 [TH TD]*; 1 Bob 100 [9H 9D]; 2 Cy out; 4 Ed away")
	})
}

func TestNoClockRunsForAPersonAlone(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0, 1)
		r.deal("TH 9H AC TD 9D 7C", ada)
		pass(time.Hour)
		ada.seesClock(0)
		ada.does(decline(0), decline(1))
		pass(time.Hour)
		ada.sees("playing [AC]; 0 Ada 100 [TH TD]*; 1 Ada 100 [9H 9D]")

		bob := r.seat("Bob", 2)
		ada.seesClock(turnTime)
		bob.does(leave(2))
		pass(mergeTime)
		ada.seesClock(0)
	})
}

func TestAClockRunsForAPersonAloneOnlyWhileTheyAreAbsent(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, watcher := r.seat("Ada", 0), r.watch()
		r.deal("TH 9C TD 9D", ada)
		ada.vanish()
		watcher.seesClock(turnTime)
		pass(turnTime - instant)
		ada = r.join("Ada")
		pass(time.Hour)
		ada.sees("playing [9C]; 0 Ada 100 [TH TD]*")

		ada.vanish()
		pass(turnTime)
		watcher.seesResult("[9C 9D]; 0 [TH TD] +100")
	})
}

func TestWhoeverTimesOutIsNotWaitedForAgainThatRound(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob := r.seat("Ada", 0, 2), r.seat("Bob", 1)
		r.deal("TH 9H 8H 9C TD 9S 8D 9D", ada, bob)
		pass(turnTime)
		equal(t, "timed out", []bool{ada.state().You.TimedOut, bob.state().You.TimedOut}, []bool{true, false})
		bob.does(stand)
		bob.seesResult("[9C 9D]; 0 [TH TD] +100; 1 [9H 9S] +0; 2 [8H 8D] -100")

		r.deal("TH 9H 8H AC TD 9S 8D 7D", ada, bob)
		ada.sees("insurance [AC]; 0 Ada 100 [TH TD] asked; 1 Bob 100 [9H 9S] asked; 2 Ada 100 [8H 8D] asked")
		ada.does(decline(0))
		bob.does(decline(1))
		pass(turnTime)
		ada.sees("playing [AC]; 0 Ada 100 [TH TD]; 1 Bob 100 [9H 9S]*; 2 Ada 100 [8H 8D]")
	})
}

func TestTwoMissedRoundsInARowSitAPlayerOut(t *testing.T) {
	const playing, out = "betting; 0 Ada; 1 Bob", "betting; 0 Ada; 1 Bob out"
	for name, scene := range map[string]struct {
		rounds []string
		want   string
	}{
		"one missed bet":              {[]string{"no bet"}, playing},
		"one missed move":             {[]string{"no move"}, playing},
		"two missed bets":             {[]string{"no bet", "no bet"}, out},
		"two missed moves":            {[]string{"no move", "no move"}, out},
		"one of each":                 {[]string{"no bet", "no move"}, out},
		"a round played between them": {[]string{"no move", "played", "no bet"}, playing},
		"one more after coming back":  {[]string{"no bet", "no bet", "no move"}, playing},
	} {
		t.Run(name, func(t *testing.T) {
			at(t, table.Classic(), func(r *testTable) {
				ada, bob := r.seat("Ada", 0), r.seat("Bob", 1)
				for _, round := range scene.rounds {
					if round == "no bet" {
						r.deal("TH 9C TD 9D", ada)
						pass(betTime)
					} else {
						r.deal("TH TS 9C TD TC 9D", ada, bob)
					}
					ada.does(stand)
					if round == "played" {
						bob.does(stand)
					}
					pass(turnTime)
				}
				ada.sees(scene.want)
			})
		})
	}
}

func TestNothingIsBetForAnAbsentPlayer(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob, cy := r.seat("Ada", 0), r.seat("Bob", 1), r.seat("Cy", 2)
		bob.does(bet(1, 100))
		bob.vanish()
		cy.does(bet(2, 100), deal)
		cy.vanish()
		r.deal("TH TS 9C TD TC 9D", ada)
		ada.sees("playing [9C]; 0 Ada 100 [TH TD]*; 1 Bob away; 2 Cy 100 [TS TC] away")
		ada.does(stand)
		pass(turnTime)

		r.deal("TH 9C TD 9D", ada)
		ada.sees("playing [9C]; 0 Ada 100 [TH TD]*; 1 Bob away; 2 Cy away")
		r.join("Bob").has(1000)
		r.join("Cy").has(1100)
		equal(t, "Bob has no record", r.join("Bob").state().You.Visitor, true)
	})
}

func TestSeatsComeFreeAfterFiveMinutesAbsentOrSittingOut(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob, cy, di := r.seat("Ada", 0), r.seat("Bob", 1, 2), r.seat("Cy", 3), r.seat("Di", 4)
		bob.does(bet(1, 100))
		bob.vanish()
		cy.does(sitOut)
		di.vanish()
		pass(idleTime - instant)
		cy.does(sitOut)
		r.join("Di").vanish()
		ada.sees("betting; 0 Ada; 1 Bob away; 2 Bob away; 3 Cy out; 4 Di away")
		pass(instant)
		ada.sees("betting; 0 Ada; 4 Di away")
		r.join("Bob").has(1000)
		pass(idleTime)
		ada.sees("betting; 0 Ada")

		cy.does(sit(3))
		ada.sees("betting; 0 Ada; 3 Cy")
	})
}

func TestAnIdleSeatWithADealtHandIsSettledBeforeItComesFree(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0)
		r.deal("TH 9C TD 9D", ada)
		ada.does(sitOut)
		pass(idleTime)
		ada.sees("betting")
		ada.has(1100)
	})
}

// sleeper holds the table's goroutine still as it joins, which is what a sleep of the whole server does.
type sleeper struct {
	once   *sync.Once
	length time.Duration
}

func (s sleeper) State(_, _ []byte) { s.once.Do(func() { time.Sleep(s.length) }) }
func (sleeper) Message([]byte)      {}

func TestATurnThatTheServerSleptInStartsAfresh(t *testing.T) {
	for _, length := range []time.Duration{4 * time.Second, turnTime - time.Second, turnTime + time.Second, time.Hour} {
		at(t, table.Classic(), func(r *testTable) {
			ada, bob := r.seat("Ada", 0), r.seat("Bob", 1)
			r.shoe.Stack("TH 9H 9C TD 9D 9S")
			ada.does(bet(0, 100), deal)
			bob.does(bet(1, 50), deal)
			r.hub.Join(nil, sleeper{new(sync.Once), length})
			pass(length)
			ada.seesClock(turnTime)
			pass(turnTime - time.Second)
			ada.sees("playing [9C]; 0 Ada 100 [TH TD]*; 1 Bob 50 [9H 9D]")
		})
	}
}

func TestASleepInTheMiddleOfACommitRefusesNoMove(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob := r.seat("Ada", 0), r.seat("Bob", 1)
		r.deal("TH 2H 9C TD 3D 4S 5S", ada, bob)
		r.diskLag.Store(int64(time.Minute + 200*time.Millisecond))
		ada.does(stand)
		r.hub.Join(nil, sleeper{new(sync.Once), time.Minute})
		pass(time.Minute)
		r.diskLag.Store(0)
		if paused := bob.state().Paused; paused != "" {
			t.Errorf("on waking, the table says %q", paused)
		}
		bob.does(hit)
	})
}
