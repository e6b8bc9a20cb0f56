package hub_test

import (
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

func TestAPanicInMidMoveCostsNoChipAndNoOtherTableAnything(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		side := r.open("SIDE", table.Classic())
		ada, elsewhere := r.seat("Ada", 0), side.seat("Ada", 0)
		r.deal("6H 9C 5D 8D TS", ada)
		before := ada.state()

		r.faults.Store(1)
		equal(t, "the answer to the double", ada.send(double).Code, wire.Paused)
		equal(t, "paused", ada.state().Paused != "", true)
		elsewhere.does(bet(0, 10), bet(0, 0))

		pass(time.Second)
		equal(t, "the seats", ada.state().Seats, before.Seats)
		equal(t, "a new decision", ada.state().Turn.Decision > before.Turn.Decision, true)
		ada.has(900)
		elsewhere.has(900)
		ada.does(double)
		elsewhere.has(1200)
	})
}

func TestAPanicInTheDealReturnsTheBets(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0)
		ada.does(bet(0, 100))
		r.faults.Store(1)
		equal(t, "the answer to the deal", ada.send(deal).Code, wire.Paused)
		pass(time.Second)
		ada.has(1000)
		ada.does(bet(0, 50))
		ada.has(950)
	})
}

func TestAFaultThatStaysKeepsTheStakeAndTellsNewcomers(t *testing.T) {
	at(t, table.Classic(), func(r *testTable) {
		ada := r.seat("Ada", 0)
		r.deal("TH 9C 5D 8D 5S", ada)
		r.faults.Store(1000)
		ada.send(hit)
		pass(time.Hour)
		bob := r.join("Bob")
		equal(t, "Bob is told", bob.state().Paused != "", true)
		bob.isRefused(sit(1), wire.Paused)
		equal(t, "the host is told", r.hub.Close() != nil, true)
		r.open("SIDE", table.Classic()).join("Ada").has(900)

		r.faults.Store(0)
		pass(time.Minute)
		bob.does(sit(1))
		ada.does(hit, stand)
		ada.has(1100)
	})
}
