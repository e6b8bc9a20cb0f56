package hub_test

import (
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

const (
	// moveSaveTime is how soon a move is saved, and patience how long a table plays on without.
	moveSaveTime = 100 * time.Millisecond
	patience     = time.Second
)

func TestNothingIsShownBeforeADealOrASettlementIsSaved(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		const lag = patience / 2
		ada, watcher := r.seat("Ada", 0), r.watch()
		r.shoe.Stack("TH 9C TD 9D")
		ada.does(bet(0, 100))
		pass(moveSaveTime)
		r.diskLag.Store(int64(lag))
		for _, step := range []struct {
			command wire.Command
			table   string
		}{{deal, "playing [9C]; 0 Ada 100 [TH TD]*"}, {stand, "betting; 0 Ada"}} {
			ada.takeMessages()
			watcher.takeMessages()
			ada.send(step.command)
			pass(lag - instant)
			equal(t, "messages during the commit", append(ada.takeMessages(), watcher.takeMessages()...), nil)
			equal(t, "the stored balance", r.account("Ada").Balance, 1000)
			pass(instant)
			watcher.sees(step.table)
			equal(t, "acked", ada.acked(), true)
			pass(time.Minute)
		}
		ada.has(1100)
	})
}

func TestACommandDuringACommitWaitsForIt(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob := r.seat("Ada", 0), r.join("Bob")
		r.shoe.Stack("TH 9C TD 9D")
		r.diskLag.Store(int64(patience / 2))
		ada.does(bet(0, 100))
		ada.send(deal)
		bob.does(sit(1))
		bob.sees("playing [9C]; 0 Ada 100 [TH TD]*; 1 Bob")
	})
}

func TestADealThatCannotBeSavedPausesTheTable(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0)
		r.shoe.Stack("TH 9C TD 9D")
		ada.does(bet(0, 100))
		r.diskFull.Store(true)
		ada.send(deal)
		pass(time.Minute)
		ada.sees("paused betting; 0 Ada 100")
		equal(t, "acked", ada.acked(), false)
		bob := r.join("Bob")
		bob.sees("paused betting; 0 Ada 100")
		bob.isRefused(sit(1), wire.Paused)

		r.diskFull.Store(false)
		pass(time.Second)
		bob.sees("playing [9C]; 0 Ada 100 [TH TD]*")
		equal(t, "acked", ada.acked(), true)
	})
}

func TestASettlementThatCannotBeSavedIsPaidOnceWhenItCan(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, elsewhere := r.seat("Ada", 0), r.open("SIDE", table.Classic()).join("Ada")
		r.deal("TH 9C TD 9D", ada)
		r.diskFull.Store(true)
		ada.send(stand)
		pass(time.Minute)
		ada.sees("paused playing [9C]; 0 Ada 100 [TH TD]*")
		ada.seesResult("none")
		ada.has(900)
		elsewhere.has(900)
		equal(t, "the moves on offer", ada.state().You.Moves, nil)

		r.diskFull.Store(false)
		pass(time.Minute)
		ada.seesResult("[9C 9D]; 0 [TH TD] +100")
		elsewhere.has(1100)
		r.restart()
		equal(t, "balance and rounds", []int{r.account("Ada").Balance, r.account("Ada").Stats.Rounds}, []int{1100, 1})
	})
}

func TestAResetIsSavedBeforeItIsShown(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0)
		ada.loses(500, 500)
		r.diskFull.Store(true)
		ada.send(reset)
		pass(time.Minute)
		ada.has(0)
		r.diskFull.Store(false)
		pass(time.Second)
		ada.has(1000)
		equal(t, "acked", ada.acked(), true)
	})
}

func TestASlowDiskNeverSlowsAMoveButPausesTheTableAfterASecond(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0)
		r.deal("2H 9C 3H 9D 4H", ada)
		pass(moveSaveTime)
		r.diskLag.Store(int64(5 * time.Second))
		ada.does(hit)
		pass(patience - instant)
		ada.sees("playing [9C]; 0 Ada 100 [2H 3H 4H]*")
		pass(instant)
		ada.sees("paused playing [9C]; 0 Ada 100 [2H 3H 4H]*")
		ada.isRefused(hit, wire.Paused)
		pass(5 * time.Second)
		ada.sees("playing [9C]; 0 Ada 100 [2H 3H 4H]*")
	})
}

func TestNobodyLosesTheirTurnToAPause(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob := r.seat("Ada", 0), r.seat("Bob", 1)
		r.deal("2H TS 9C 3H TC 9D 4H", ada, bob)
		r.diskFull.Store(true)
		ada.does(hit)
		pass(2 * turnTime)
		bob.seesClock(0)
		r.diskFull.Store(false)
		pass(time.Second)
		bob.sees("playing [9C]; 0 Ada 100 [2H 3H 4H]*; 1 Bob 100 [TS TC]")
		bob.seesClock(turnTime)
	})
}

func TestNobodyLosesTheirSeatToAPause(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0)
		r.diskFull.Store(true)
		ada.does(sitOut)
		pass(2 * idleTime)
		ada.isRefused(sitIn, wire.Paused)
		r.diskFull.Store(false)
		pass(time.Second)
		ada.sees("betting; 0 Ada out")
		pass(idleTime)
		ada.sees("betting")
	})
}

func TestAPausedTableFollowsTheBalance(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		there := r.open("SIDE", table.Classic()).seat("Ada", 0)
		pass(moveSaveTime)
		r.diskFull.Store(true)
		here := r.seat("Ada", 0)
		pass(moveSaveTime)
		there.does(bet(0, 100))
		here.sees("paused betting; 0 Ada")
		here.has(900)
	})
}

func TestAStopKeepsWhatTheHostDidWhileADealCouldNotBeSaved(t *testing.T) {
	atClassic(t, func(r *testTable) {
		ada := r.seat("Ada", 0)
		r.shoe.Stack("TH 9C TD 9D")
		ada.does(bet(0, 100))
		r.diskFull.Store(true)
		ada.send(deal)
		r.change(wire.TableChange{Paused: new(true)})
		r.diskFull.Store(false)
		r.restart()
		ada = r.join("Ada")
		ada.sees("paused playing [9C]; 0 Ada 100 [TH TD]*")
		ada.has(900)
	})
}
