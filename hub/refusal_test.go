package hub_test

import (
	"math"
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

func inRound(round int, c wire.Command) wire.Command {
	c.Round = round
	return c
}

func answering(decision int, c wire.Command) wire.Command {
	c.Decision = decision
	return c
}

func TestBadInputWhileBetsAreOpen(t *testing.T) {
	atBothRuleSets(t, func(r *testTable, _ table.Rules) {
		ada, bob, cy, watcher := r.seat("Ada", 0, 1, 2), r.seat("Bob", 3), r.join("Cy"), r.watch()
		ada.does(bet(0, 500), bet(1, 400), bet(2, 50))
		pass(mergeTime)
		for _, amount := range []int{15, -10, 5, 510, math.MaxInt, math.MinInt} {
			ada.isRefused(bet(2, amount), table.BadBet)
		}
		for _, seat := range []int{-1, table.Seats} {
			for _, c := range []wire.Command{sit(seat), leave(seat), bet(seat, 10), decline(seat)} {
				bob.isRefused(c, wire.BadSeat)
			}
		}
		for _, c := range []wire.Command{leave(0), bet(0, 0), bet(0, 10), bet(6, 10), decline(0)} {
			bob.isRefused(c, wire.NotYourSeat)
		}
		for _, c := range []wire.Command{sit(6), leave(0), bet(0, 10), deal, sitOut, decline(0), hit, reset, rename("Di")} {
			watcher.isRefused(c, wire.WatchingOnly)
		}
		ada.isRefused(bet(2, 110), table.NotEnoughChips)
		ada.isRefused(sit(6), wire.TooManySeats)
		ada.isRefused(sit(0), wire.SeatTaken)
		bob.isRefused(sit(0), wire.SeatTaken)
		ada.isRefused(inRound(2, bet(2, 10)), wire.WrongRound)
		ada.isRefused(inRound(2, deal), wire.WrongRound)
		bob.isRefused(deal, wire.NoBet)
		cy.isRefused(deal, wire.NoBet)
		cy.isRefused(sitOut, wire.NotSeated)
		ada.isRefused(insure(0, 250), table.NoInsurance)
		ada.isRefused(hit, table.NotYourTurn)
		ada.isRefused(reset, wire.CannotReset)
		ada.isRefused(rename(" "), wire.BadName)
		ada.isRefused(wire.Command{Type: wire.Hello}, wire.UnknownType)
		r.watch().sees("betting; 0 Ada 500; 1 Ada 400; 2 Ada 50; 3 Bob")
	})
}

func TestBadInputDuringInsurance(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada, bob := r.seat("Ada", 0), r.seat("Bob", 1)
		r.deal("TH 9H AC TD 9D 7C", ada, bob)
		cy := r.seat("Cy", 2)
		pass(mergeTime)
		for _, amount := range []int{-50, 49, 51, math.MaxInt} {
			ada.isRefused(insure(0, amount), table.BadInsurance)
		}
		ada.isRefused(insure(1, 50), wire.NotYourSeat)
		ada.isRefused(inRound(2, insure(0, 50)), wire.WrongRound)
		cy.isRefused(insure(2, 50), table.NoInsurance)
		ada.isRefused(hit, table.NotYourTurn)
		ada.isRefused(bet(0, 0), wire.BetsClosed)
		ada.isRefused(deal, wire.BetsClosed)
		ada.does(insure(0, 50))
		ada.isRefused(insure(0, 50), table.NoInsurance)
		ada.isRefused(decline(0), table.NoInsurance)
		r.watch().sees("insurance [AC]; 0 Ada 100 [TH TD] insured 50; 1 Bob 100 [9H 9D] asked; 2 Cy")
	})
}

func TestBadInputDuringPlay(t *testing.T) {
	at(t, table.Jackpot(), func(r *testTable) {
		ada, bob := r.seat("Ada", 0), r.seat("Bob", 1)
		r.deal("2H 8H 9C 3H 8D 9D 7H 8S", ada, bob)
		bob.isRefused(hit, table.NotYourTurn)
		ada.isRefused(stand, table.MustDraw)
		ada.isRefused(split, table.NotAPair)
		ada.isRefused(move(table.Surrender), table.NoSurrender)
		for _, word := range []table.Move{"", "fold", "HIT", table.Insure, table.Decline} {
			ada.isRefused(move(word), table.UnknownMove)
		}
		ada.isRefused(decline(0), table.NoInsurance)
		ada.isRefused(answering(ada.state().Turn.Decision+1, hit), wire.StaleDecision)
		ada.does(hit)
		ada.isRefused(double, table.NotTwoCards)
		ada.does(stand)
		bob.does(split)
		bob.isRefused(split, table.SplitLimit)
		r.watch().sees("playing [9C]; 0 Ada 100 [2H 3H 7H]; 1 Bob 100 [8H 8S]* [8D]")
	})
}

func TestADoubleTapNeverPlaysTheNextHand(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0, 1)
		r.deal("TH 2H 9C TD 3H 9D", ada)
		tap := answering(ada.state().Turn.Decision, stand)
		ada.does(tap)
		ada.isRefused(tap, wire.StaleDecision)

		tap = answering(ada.state().Turn.Decision, stand)
		ada.does(tap)
		ada.isRefused(inRound(1, bet(0, 100)), wire.WrongRound)
		r.deal("TH 2H 9C TD 3H 9D", ada)
		ada.isRefused(tap, wire.StaleDecision)
	})
}
