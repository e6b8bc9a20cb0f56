package hub_test

import (
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

func atClassic(t *testing.T, scene func(*testTable)) {
	t.Helper()
	at(t, must(table.Named("classic")), scene)
}

func (r *testTable) change(change wire.TableChange) {
	r.t.Helper()
	r.check(r.hub.Change(change))
	pass(0)
}

func TestTheHostsPauseCostsNobodyTimeOrASeat(t *testing.T) {
	atClassic(t, func(r *testTable) {
		ada, bob := r.seat("Ada", 0), r.seat("Bob", 1)
		r.deal("TH TS 9C 7D 8D TD", ada, bob)
		bob.vanish()
		pass(turnTime - time.Second)
		r.change(wire.TableChange{Paused: new(true)})
		ada.isRefused(stand, wire.Paused)
		ada.seesClock(0)
		equal(t, "paused by the host", ada.state().PausedByHost, true)

		pass(2 * idleTime)
		r.change(wire.TableChange{Paused: new(false)})
		ada.sees("playing [9C]; 0 Ada 100 [TH 7D]*; 1 Bob 100 [TS 8D] away")
		ada.seesClock(turnTime)
	})
}

func TestALockKeepsNewcomersWatching(t *testing.T) {
	atClassic(t, func(r *testTable) {
		ada := r.seat("Ada", 0)
		r.change(wire.TableChange{Locked: new(true)})
		bob := r.join("Bob")
		bob.isRefused(sit(1), wire.TableLocked)
		bob.isRefused(waitInLine, wire.TableLocked)
		ada.does(sit(2))
		r.change(wire.TableChange{Locked: new(false)})
		bob.does(sit(1))
		bob.sees("betting; 0 Ada; 1 Bob; 2 Ada")
	})
}

func TestTheHostsClocksTimeTheTable(t *testing.T) {
	atClassic(t, func(r *testTable) {
		r.change(wire.TableChange{TurnSeconds: new(7), BetSeconds: new(5)})
		ada, _ := r.seat("Ada", 0), r.seat("Bob", 1)
		r.deal("TH 9C 7D TD", ada)
		ada.seesClock(5 * time.Second)
		pass(5 * time.Second)
		ada.seesClock(7 * time.Second)
		pass(7 * time.Second)
		ada.seesResult("[9C TD]; 0 [TH 7D] -100")
	})
}

func TestSettingsOutliveARestartAndABadOneChangesNothing(t *testing.T) {
	atClassic(t, func(r *testTable) {
		r.change(wire.TableChange{Name: new(" Den "), Paused: new(true), Locked: new(true), TurnSeconds: new(600)})
		for _, bad := range []wire.TableChange{{TurnSeconds: new(4)}, {BetSeconds: new(601)}, {Name: new("\u200b")}} {
			if bad.Locked = new(false); r.hub.Change(bad) == nil {
				t.Errorf("%+v was taken", bad)
			}
		}
		r.restart()
		got, _, err := r.hub.Overview()
		r.check(err)
		equal(t, "the settings", []any{got.Name, got.Paused, got.Locked, got.TurnSeconds, got.BetSeconds}, []any{"Den", true, true, 600, 15})
	})
}

func TestClosingSettlesEvenAPausedRound(t *testing.T) {
	atClassic(t, func(r *testTable) {
		ada := r.seat("Ada", 0)
		r.deal("TH 9C TS TD", ada)
		r.change(wire.TableChange{Paused: new(true)})
		r.check(r.hub.Close())
		equal(t, "Ada's saved chips", r.account("Ada").Balance, 1100)
		ada.sees("betting")
		_, joined := r.hub.Join(nil, ada)
		equal(t, "ended, and joined after", []bool{r.hub.Ended(), joined}, []bool{true, false})
	})
}

func TestATableThatCannotSettleIsNotClosed(t *testing.T) {
	atClassic(t, func(r *testTable) {
		ada := r.seat("Ada", 0)
		r.deal("TH 9C TS TD", ada)
		r.diskFull.Store(true)
		equal(t, "the refusal", wire.AsError(r.hub.Close()).Code, wire.Unavailable)
		r.diskFull.Store(false)
		pass(time.Second)
		r.check(r.hub.Close())
		ada.has(1100)
	})
}

func TestUnseatingAlsoEndsAWaitForASeat(t *testing.T) {
	atClassic(t, func(r *testTable) {
		ada := r.seat("Ada", 0)
		ada.does(addBot, addBot, addBot, addBot, addBot, addBot)
		r.deal("TH TS TS TS TS TS TS 9C TH TD TD TD TD TD TD TD", ada)
		bob := r.join("Bob")
		bob.does(waitInLine)
		r.hub.Unseat(bob.state().You.Player)
		ada.does(stand)
		pass(time.Minute)
		ada.seesOwners("Ada", "bot", "bot", "bot", "bot", "bot", "bot")
	})
}
