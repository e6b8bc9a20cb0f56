package night_test

import (
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// settled is longer than the floor waits before it moves anyone.
const settled = 7 * time.Second

func TestTablesOpenAsGuestsComeAndNobodySitsAlone(t *testing.T) {
	atVenue(t, inTurn, func(v *venue) {
		v.arriveAll(8)
		v.equal("the tables at first", v.peopleByTable(), []int{7, 1})
		v.pass(settled)
		v.equal("the tables once the eighth has company", v.peopleByTable(), []int{6, 2})
		v.arrive(8, wire.NightEntry{})
		v.pass(settled)
		v.equal("the tables with a ninth", v.peopleByTable(), []int{6, 3})
	})
}

func TestThinTablesMergeOnceTheirRoundIsPlayed(t *testing.T) {
	atVenue(t, inTurn, func(v *venue) {
		phones := v.arriveAll(9)
		for _, p := range phones[:3] {
			p.leaves()
		}
		ada, ben := phones[7], phones[8]
		ben.send(wire.Command{Type: wire.SitOut, On: true})
		v.shoe.Stack("5H 9C 5D 9D TS")
		ada.bets(100)
		v.pass(settled)
		v.equal("their tables", []string{v.you(7).Table, v.you(8).Table}, []string{phones[3].code, phones[3].code})
		v.equal("her own move, after she was moved", ada.send(wire.Command{Type: wire.Move, Move: table.Double}), wire.Code(""))
		v.equal("the merge", []any{v.peopleByTable(), v.you(7).Score}, []any{[]int{6}, 200})

		v.arrive(9, wire.NightEntry{})
		v.equal("the table that is used again", v.arrive(10, wire.NightEntry{}).code, ada.code)
	})
}

func TestSomeoneWhoseNeighboursHaveGoneHomeIsMovedToCompany(t *testing.T) {
	atVenue(t, inTurn, func(v *venue) {
		phones := v.arriveAll(12)
		for _, p := range phones[1:7] {
			p.close()
		}
		v.pass(30*time.Second + settled)
		v.equal("her table", v.you(0).Table, phones[7].code)
	})
}

func TestThoseWhoHaveGoneHomeKeepNobodyApart(t *testing.T) {
	atVenue(t, inTurn, func(v *venue) {
		for i, p := range v.arriveAll(14) {
			if i%7 > 0 {
				p.close()
			}
		}
		v.pass(30*time.Second + settled)
		v.equal("the tables", []any{v.you(7).Table, v.peopleByTable()}, []any{v.you(0).Table, []int{7, 6}})
	})
}

func TestFriendsCanSitTogether(t *testing.T) {
	atVenue(t, inTurn, func(v *venue) {
		first := v.arriveAll(7)[0].code
		newcomer := v.arrive(7, wire.NightEntry{Table: first})
		v.equal("the tables once a newcomer has asked for a full one", v.peopleByTable(), []int{7, 1})
		_, err := v.tryEntry(7, wire.NightEntry{Table: first})
		v.refuses(err, "night.table_full")
		_, err = v.tryEntry(7, wire.NightEntry{Table: v.Listed()[0].Code})
		v.refuses(err, "night.unknown_table")
		newcomer.leaves()

		ours := v.arrive(0, wire.NightEntry{NewTable: true}).code
		v.pass(time.Minute)
		v.arrive(1, wire.NightEntry{Table: " " + ours})
		v.pass(4 * time.Minute)
		v.equal("the tables", v.peopleByTable(), []int{5, 2})
	})
}

func TestAGuestWhoSitsDownElsewhereGivesUpTheirSeatAndAnExtraOneGivesWay(t *testing.T) {
	atVenue(t, inTurn, func(v *venue) {
		phones := v.arriveAll(12)
		v.pass(time.Second)
		beside := v.open(0, phones[7].code)
		beside.send(wire.Command{Type: wire.Sit, Seat: 0})
		beside.send(wire.Command{Type: wire.Sit, Seat: 6})
		v.pass(settled)
		v.equal("the tables", []any{v.peopleByTable(), len(seatsOf(beside.Shown()))}, []any{[]int{6, 6}, 2})
		v.arrive(12, wire.NightEntry{Table: beside.code})
		v.equal("the tables with a newcomer", []any{v.peopleByTable(), len(seatsOf(beside.Shown()))}, []any{[]int{6, 7}, 1})
	})
}

func TestAGuestLeavesAndReturnsWithTheirChipsButNotToATableTheyWereSentFrom(t *testing.T) {
	atVenue(t, inTurn, func(v *venue) {
		ada := v.arrive(0, wire.NightEntry{})
		v.playAlone(ada, 100, winning)
		v.arrive(1, wire.NightEntry{})
		v.arrive(2, wire.NightEntry{})
		ada.leaves()
		v.equal("her standing while she is away", []any{v.you(0).Place, v.you(0).Lead, v.you(0).Table}, []any{1, 100, ""})
		v.check(v.Config().Store.ChangeParty(func(party *persist.Party) {
			party.Sanctions[person(0)] = persist.Sanction{KickedFrom: []string{ada.code}}
		}))
		back := v.arrive(0, wire.NightEntry{})
		v.pass(settled)
		v.equal("her return", []any{back.code != ada.code, v.you(0).Table, back.Shown().You.Balance}, []any{true, back.code, 1100})
		v.equal("the tables, since nobody is brought to her from the old one", v.peopleByTable(), []int{2, 1})
	})
}
