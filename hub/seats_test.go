package hub_test

import (
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

func TestSevenSeatsAndThreeToAPlayer(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob, cy, di := r.seat("Ada", 0, 3, 6), r.seat("Bob", 1, 2, 4), r.join("Cy"), r.join("Di")
		pass(mergeTime)
		ada.isRefused(sit(5), wire.TooManySeats)
		cy.does(sit(5))
		pass(mergeTime)
		di.sees("betting; 0 Ada; 1 Bob; 2 Bob; 3 Ada; 4 Bob; 5 Cy; 6 Ada")
		for seat := range table.Seats {
			di.isRefused(sit(seat), wire.SeatTaken)
		}
		equal(t, "free seats and people", []int{r.hub.Summary().FreeSeats, r.hub.Summary().People}, []int{0, 3})

		bob.does(leave(2))
		di.does(sit(2))
		pass(mergeTime)
		ada.sees("betting; 0 Ada; 1 Bob; 2 Di; 3 Ada; 4 Bob; 5 Cy; 6 Ada")
	})
}

func TestAWatcherSeesTheSameTableAndIsNotWaitedFor(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, standing, watcher := r.seat("Ada", 0), r.join("Bob"), r.watch()
		r.deal("TH 9C TD 9D", ada)
		watcher.sees("playing [9C]; 0 Ada 100 [TH TD]*")
		watcher.seesClock(0)
		equal(t, "the watcher's table", watcher.state().Shared, ada.state().Shared)
		equal(t, "the watcher's own part", watcher.state().You, wire.You{})
		equal(t, "the moves of a player with no seat", standing.state().You.Moves, nil)
		equal(t, "the version", watcher.state().Version, "test")
	})
}

func TestJoiningInMidRoundIsForTheNextDeal(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 3)
		r.deal("TH 9C TD 9D", ada)
		bob := r.seat("Bob", 0)
		bob.sees("playing [9C]; 0 Bob; 3 Ada 100 [TH TD]*")
		bob.isRefused(bet(0, 100), wire.BetsClosed)
		ada.does(stand)
		bob.seesResult("[9C 9D]; 3 [TH TD] +100")

		r.deal("2H 3H 9C 4H 5H 9D", ada, bob)
		bob.sees("playing [9C]; 0 Bob 100 [2H 4H]*; 3 Ada 100 [3H 5H]")
		bob.seesResult("none")
	})
}

func TestSeveralViewersAreOnePlayer(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		phone, laptop, watcher := r.seat("Ada", 0), r.join("Ada"), r.watch()
		r.shoe.Stack("2H 9C 3H 9D 4H")
		laptop.does(bet(0, 100))
		phone.has(900)
		phone.does(deal)
		laptop.does(hit)
		phone.does(rename("Ada L"))
		equal(t, "each viewer's own ack", []int{phone.state().You.Ack, laptop.state().You.Ack}, []int{3, 2})

		phone.vanish()
		watcher.sees("playing [9C]; 0 Ada L 100 [2H 3H 4H]*")
		laptop.vanish()
		watcher.sees("playing [9C]; 0 Ada L 100 [2H 3H 4H]* away")
	})
}

func TestLeavingBeforeTheDealReturnsTheBet(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob := r.seat("Ada", 0), r.seat("Bob", 1)
		ada.does(bet(0, 100), deal, leave(0))
		ada.has(1000)
		pass(mergeTime)
		bob.sees("betting; 1 Bob")
		bob.seesClock(0)
	})
}

func TestLeavingNeverVoidsADealtHand(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob, cy := r.seat("Ada", 0), r.seat("Bob", 1, 2), r.join("Cy")
		r.deal("TH TS 7S 9C TD TC 8S 9D", ada, bob)
		bob.does(leave(1), leave(2))
		bob.has(800)
		bob.vanish()
		ada.sees("playing [9C]; 0 Ada 100 [TH TD]*; 1 Bob 100 [TS TC] away leaving; 2 Bob 100 [7S 8S] away leaving")
		cy.isRefused(sit(1), wire.SeatTaken)

		ada.does(stand)
		ada.sees("betting; 0 Ada")
		ada.seesResult("[9C 9D]; 0 [TH TD] +100; 1 [TS TC] +100; 2 [7S 8S] -100")
		equal(t, "Bob's account", r.account("Bob").Stats.Rounds, 1)
		r.join("Bob").has(1000)
	})
}

func TestLeavingOnOnesTurnPlaysThatSeatOutAtOnce(t *testing.T) {
	at(t, table.Jackpot(), func(r *testTable) {
		ada := r.seat("Ada", 0, 1)
		r.deal("2H TS 9C 3H TC 9D 8H", ada)
		ada.does(leave(0))
		ada.sees("playing [9C]; 0 Ada 100 [2H 3H 8H] leaving; 1 Ada 100 [TS TC]*")
	})
}

func TestSittingDownAgainTakesBackALeave(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0, 1)
		r.deal("TH TS 9C TD TC 9D", ada)
		ada.does(leave(1), sit(1), stand)
		ada.sees("playing [9C]; 0 Ada 100 [TH TD]; 1 Ada 100 [TS TC]*")
	})
}

func TestSittingOutKeepsTheSeatsUntilABetEndsIt(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob := r.seat("Ada", 0), r.seat("Bob", 1)
		bob.does(bet(1, 100), sitOut)
		bob.has(1000)
		r.deal("TH 9C TD 9D", ada)
		bob.sees("playing [9C]; 0 Ada 100 [TH TD]*; 1 Bob out")
		ada.does(stand)

		bob.does(bet(1, 0))
		bob.sees("betting; 0 Ada; 1 Bob out")
		bob.does(bet(1, 50))
		bob.sees("betting; 0 Ada; 1 Bob 50")
		bob.does(sitOut, sitIn)
		bob.sees("betting; 0 Ada; 1 Bob")
	})
}

func TestSittingOutInMidRoundLeavesTheHandToItsPlayer(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0)
		r.deal("TH 9C 5D 9D 5H", ada)
		ada.does(sitOut, hit, stand)
		ada.seesResult("[9C 9D]; 0 [TH 5D 5H] +100")
		ada.sees("betting; 0 Ada out")
	})
}

func TestASeatTakenWhileSittingOutIsKeptForTheFullTime(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0)
		ada.does(sitOut)
		pass(idleTime - time.Second)
		ada.does(sit(1))
		pass(idleTime - instant)
		ada.sees("betting; 0 Ada out; 1 Ada out")
		pass(instant)
		ada.sees("betting")
	})
}

func TestAStoppedTableTakesNobodyAndBlocksNobody(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0)
		r.hub.Stop()
		ada.send(bet(0, 100))
		ada.vanish()
		ada.sees("betting; 0 Ada")
		_, joined := r.hub.Join(nil, ada)
		equal(t, "joined", joined, false)
	})
}
