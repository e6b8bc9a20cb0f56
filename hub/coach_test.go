package hub_test

import (
	"strings"
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

func stepAside(on bool) wire.Command { return wire.Command{Type: wire.StepAside, On: on} }

func (g *guest) hearsNoAdvice() {
	g.t.Helper()
	for _, message := range g.takeMessages() {
		for _, word := range []string{"verdict", "mistakes", "best", "why", "cost"} {
			if strings.Contains(message, `"`+word+`"`) {
				g.t.Errorf("%s was sent %s", g.name, message)
			}
		}
	}
}

func TestTheCoachSpeaksOnlyAfterTheRoundAndOnlyToThatPlayer(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob, watcher := r.seat("Ada", 0), r.seat("Bob", 1), r.watch()
		r.deal("6H TS 6C 5D TD TC 9S", ada, bob)
		ada.does(stand)
		ada.hearsNoAdvice()
		bob.hearsNoAdvice()
		bob.does(stand)
		watcher.hearsNoAdvice()

		verdict := ada.state().You.Verdict
		if len(verdict.Mistakes) != 1 || verdict.Mistakes[0].Best != table.Double || verdict.Mistakes[0].Cost < 80 {
			t.Errorf("standing on 11 against a 6 got %+v", verdict)
		}
		if verdict := bob.state().You.Verdict; verdict.Decisions != 1 || len(verdict.Mistakes) != 0 {
			t.Errorf("standing on 20 got %+v", verdict)
		}
		if stats := r.account("Ada").Stats; stats.Decisions != 1 || stats.Mistakes != 1 || stats.MistakeCost != verdict.Mistakes[0].Cost {
			t.Errorf("stats = %+v", stats)
		}

		r.restart()
		ada = r.join("Ada")
		if again := ada.state().You.Verdict; again == nil || again.Mistakes[0].Why != verdict.Mistakes[0].Why {
			t.Errorf("after a restart the verdict is %+v", again)
		}
		r.shoe.Stack("6H 6C 5D TC")
		ada.does(bet(0, 100))
		ada.takeMessages()
		ada.does(deal)
		ada.hearsNoAdvice()
	})
}

func TestTimedOutMovesAreNotJudged(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0)
		r.seat("Bob", 1).does(sitOut)
		r.deal("6H 6C 5D TC 9S", ada)
		pass(turnTime)
		if verdict := ada.state().You.Verdict; verdict == nil || verdict.Decisions != 0 || !ada.state().You.TimedOut {
			t.Errorf("verdict = %+v", verdict)
		}
	})
}

func TestSteppingAsideHoldsUpNobodyAndKeepsTheSeat(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob := r.seat("Ada", 0), r.seat("Bob", 1)
		ada.does(bet(0, 100), stepAside(true))
		ada.has(1000)
		for range 3 {
			r.deal("TS 9C TD 9D", bob)
			bob.does(stand)
			pass(idleTime)
		}
		if seat := bob.state().Seats[0]; !seat.Aside || seat.SittingOut {
			t.Fatalf("Ada's seat is %+v", seat)
		}
		ada.does(stepAside(false))
		r.deal("TS 9C TD 9D", bob)
		if bob.state().Phase != table.Betting {
			t.Error("the table no longer waits for Ada")
		}
	})
}

func TestSteppingAsideDoesNotKeepASeatForEver(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0)
		ada.does(sitOut, stepAside(true))
		pass(30*time.Minute + idleTime - instant)
		kept := len(ada.seats())
		pass(instant)
		if kept != 1 || len(ada.seats()) != 0 {
			t.Errorf("Ada had %d seats, then %d", kept, len(ada.seats()))
		}
	})
}
