package night_test

import (
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/lobby/internal/lobbytest"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

var inTurn = wire.NewNight{Rules: "classic"}

func TestTheDefaultsAreTheSpeedTablesGameForAnHour(t *testing.T) {
	atVenue(t, wire.NewNight{House: map[string]any{"max_bet": 200}}, func(v *venue) {
		got, state := v.view(), v.arrive(0, wire.NightEntry{}).Shown()
		v.equal("the house rules", got.House, map[string]string{"play": "at_once", "side_bets": "true", "jackpot": "true", "max_bet": "200"})
		v.equal("the terms", []any{got.Name, got.TimeLeftMS, got.Rebuys, state.You.Balance}, []any{"Casino night", 3_600_000, (*int)(nil), 1000})
		h, _ := v.Find(v.you(0).Table)
		shown, _, _ := h.Overview()
		v.equal("the turn clock", shown.TurnSeconds, 20)
	})
}

func TestBadOrdersAreRefusedAndChangeNothing(t *testing.T) {
	atVenue(t, wire.NewNight{Minutes: new(720)}, func(v *venue) {
		v.refuses(v.StartNight(wire.NewNight{}), "night.under_way")
		v.refuses(v.Night().Clear(), "night.under_way")
		v.refuses(v.Night().DrawRaffle(), "night.raffle_too_soon")
		v.refuses(v.OpenTournament(wire.NewTournament{}), "tournament.night_on")
		v.pass(2 * time.Minute)
		v.refuses(v.Night().Change(wire.NightChange{Minutes: new(719), Paused: new(true)}), "night.time_range")
		v.refuses(v.Night().Change(wire.NightChange{Minutes: new(-1)}), "night.time_range")
		v.refuses(v.Night().Change(wire.NightChange{Paused: new(true), Status: wire.Entering}), "night.bad_status")
		v.equal("the pause", v.view().Paused, false)
		v.order(wire.NightChange{Minutes: new(718)})
		v.order(wire.NightChange{Status: wire.Finished})
		v.refuses(v.Night().Change(wire.NightChange{Minutes: new(5)}), "night.finished")
		for key, request := range map[string]wire.NewNight{
			"night.length_range": {Minutes: new(721)}, "night.stack_range": {Chips: new(5)}, "night.negative_rebuys": {Rebuys: new(-1)},
			"rules.refused": {Rules: "poker"}, "name.too_long": {Name: "A name that goes on for more than forty letters"},
		} {
			v.refuses(v.StartNight(request), key)
		}
		v.check(v.OpenTournament(wire.NewTournament{}))
		v.equal("the night beside a tournament", v.view().Status, wire.None)
		v.refuses(v.StartNight(wire.NewNight{}), "night.tournament_on")
	})
}

func TestOnlyTimeInWhichTheNightCanBePlayedCounts(t *testing.T) {
	atVenue(t, wire.NewNight{Minutes: new(10)}, func(v *venue) {
		left := func() time.Duration { return time.Duration(v.view().TimeLeftMS) * time.Millisecond }
		p := v.arrive(0, wire.NightEntry{})
		v.pass(time.Minute)
		v.order(wire.NightChange{Paused: new(true)})
		v.equal("a bet in the pause", p.send(wire.Command{Type: wire.Bet, Amount: 10}), wire.Paused)
		v.equal("a latecomer's seats in the pause", len(seatsOf(v.arrive(1, wire.NightEntry{NewTable: true}).Shown())), 1)
		v.pass(time.Hour)
		v.crash(time.Hour)
		v.equal("the time left after a pause", left(), 9*time.Minute)
		v.order(wire.NightChange{Paused: new(false)})
		v.crash(time.Hour)
		v.equal("the time left after a crash", left(), 9*time.Minute)
		v.commits.Store(0)
		v.pass(time.Hour)
		v.commits.Store(lobbytest.Endless)
		v.pass(time.Second)
		v.equal("the time left after a full disk", left(), 9*time.Minute-time.Second)
	})
}

func TestAStackIsOneAcrossTablesAndNeverTheGuestsOwn(t *testing.T) {
	atVenue(t, inTurn, func(v *venue) {
		ada, friend := v.arrive(0, wire.NightEntry{}), v.arrive(1, wire.NightEntry{NewTable: true})
		v.playAlone(ada, 200, winning)
		beside, own := v.open(0, friend.code), v.open(0, v.Listed()[0].Code)
		beside.send(wire.Command{Type: wire.Sit, Seat: 0})
		ada.send(wire.Command{Type: wire.Bet, Amount: 500})
		beside.send(wire.Command{Type: wire.Bet, Amount: 500})
		v.equal("the free chips", []int{ada.Shown().You.Balance, beside.Shown().You.Balance, own.Shown().You.Balance}, []int{200, 200, 1000})
		v.equal("a reset", ada.send(wire.Command{Type: wire.Reset}), wire.InNight)
		v.equal("a seat for someone who is no guest", v.open(2, ada.code).send(wire.Command{Type: wire.Sit, Seat: 6}), wire.NotAGuest)
		v.check(v.as(0, func(player *persist.Player) error {
			history, err := player.History(5)
			v.equal("the account", player.Account(), persist.Account{Balance: 1000, Granted: 1000, Played: 1})
			v.equal("the history", []int{len(history), history[0].Night, history[0].Verdict.Decisions}, []int{1, 1, 1})
			return err
		}))
	})
}

func TestNeitherARebuyNorACorrectionNorASecondEntryWinsAnything(t *testing.T) {
	atVenue(t, wire.NewNight{Rules: "classic", Chips: new(100), Rebuys: new(1)}, func(v *venue) {
		figures := func() []int { return []int{v.you(0).Chips, v.you(0).Bought, v.you(0).Score} }
		rebuy := func() error { return v.as(0, v.Night().Rebuy) }
		correct := func(chips int) error {
			return v.as(0, func(player *persist.Player) error { return v.Night().Correct(player, chips) })
		}
		v.refuses(rebuy(), "night.not_a_guest")
		ada := v.arrive(0, wire.NightEntry{})
		v.refuses(rebuy(), "night.not_broke")
		v.shoe.Stack(losing)
		ada.bets(100)
		v.refuses(rebuy(), "night.not_broke")
		v.equal("taking back a stake", correct(-10), persist.ErrNotFree)
		v.equal("erasing with a stake", v.as(0, (*persist.Player).Erase), persist.ErrChipsAtStake)
		ada.send(stand)
		v.check(v.as(0, (*persist.Player).Erase))
		v.crash(0)
		ada = v.arrive(0, wire.NightEntry{})
		v.equal("the stack after erasing and entering again", figures(), []int{0, 100, -100})
		v.equal("the offer of a rebuy", v.you(0).CanRebuy, true)
		v.check(rebuy())
		v.check(correct(50))
		v.equal("the stack", figures(), []int{150, 250, -100})
		v.playAlone(ada, 150, losing)
		v.refuses(rebuy(), "night.no_rebuy_left")
	})
}

func TestNobodyWaitsForAGuestWhoCannotBet(t *testing.T) {
	atVenue(t, wire.NewNight{Rules: "classic", Chips: new(100)}, func(v *venue) {
		v.playAlone(v.arrive(0, wire.NightEntry{}), 100, losing)
		ben := v.arrive(1, wire.NightEntry{})
		v.playAlone(ben, 10, winning)
		v.equal("his score", v.you(1).Score, 10)
	})
}

func TestANightTakes200Guests(t *testing.T) {
	atVenue(t, inTurn, func(v *venue) {
		for i := range 200 {
			_, err := v.tryEntry(i, wire.NightEntry{})
			v.check(err)
		}
		_, err := v.tryEntry(200, wire.NightEntry{})
		v.refuses(err, "night.full")
		v.equal("the tables", len(v.view().Tables), 29)
		v.equal("a guest who asks again", v.arrive(0, wire.NightEntry{}).code, v.view().Tables[0].Code)
	})
}

func TestEveryTablePlaysThreeLastHandsWithTheStandingsHidden(t *testing.T) {
	atVenue(t, wire.NewNight{Rules: "classic", Minutes: new(1)}, func(v *venue) {
		ada, ben := v.arrive(0, wire.NightEntry{NewTable: true}), v.arrive(1, wire.NightEntry{NewTable: true})
		v.arrive(2, wire.NightEntry{Table: ben.code}).leaves()
		v.pass(55 * time.Second)
		v.shoe.Stack(winning)
		ada.bets(100)
		v.pass(5 * time.Second)
		ada.send(stand)
		v.equal("what is shown", []any{v.view().Status, len(v.view().Standings), v.you(0).Place, v.you(0).Score}, []any{wire.Closing, 0, 0, 100})
		v.equal("her table", []any{*ada.Shown().NightTable, ada.Shown().Seats[0].Winnings}, []any{wire.NightTable{LastHand: 1, LastHands: 3}, 0})
		_, err := v.tryEntry(3, wire.NightEntry{})
		v.refuses(err, "night.too_late")
		v.refuses(v.Night().Change(wire.NightChange{Minutes: new(5)}), "night.no_time_left")

		v.playAlone(ada, 10, winning)
		v.crash(time.Minute)
		ada = v.open(0, ada.code)
		v.playAlone(ada, 10, winning)
		v.playAlone(ada, 10, winning)
		v.equal("a fourth hand", ada.send(wire.Command{Type: wire.Bet, Amount: 10}), wire.BetsClosed)
		v.crash(0)
		elsewhere := v.arrive(0, wire.NightEntry{Table: ben.code})
		v.equal("a fourth hand at another table", elsewhere.send(wire.Command{Type: wire.Bet, Amount: 10}), wire.BetsClosed)
		v.equal("the table of a guest who comes back", v.arrive(2, wire.NightEntry{}).code, ben.code)

		v.pass(59 * time.Second)
		v.equal("the status while another table's hands pass", v.view().Status, wire.Closing)
		v.pass(10 * time.Second)
		got := v.view()
		v.equal("the end", []any{got.Status, got.Standings[0].Score, got.Standings[0].Rounds, len(v.All())}, []any{wire.Finished, 130, 4, 3})
	})
}

func TestNobodyCanDrawOutTheLastHandsOrRebuyAfterThem(t *testing.T) {
	atVenue(t, wire.NewNight{Rules: "classic", Chips: new(100)}, func(v *venue) {
		ada := v.arrive(0, wire.NightEntry{NewTable: true})
		v.arrive(1, wire.NightEntry{NewTable: true}).leaves()
		v.order(wire.NightChange{Status: wire.Closing})
		v.pass(45 * time.Second)
		v.playAlone(ada, 100, losing)
		v.refuses(v.as(0, v.Night().Rebuy), "night.rebuy_too_late")
		v.equal("the offer of a rebuy", v.you(0).CanRebuy, false)
		v.equal("the hand of a guest who comes back late", v.arrive(1, wire.NightEntry{}).Shown().NightTable.LastHand, 3)
		v.pass(16 * time.Second)
		_, err := v.tryEntry(1, wire.NightEntry{NewTable: true})
		v.refuses(err, "night.no_last_seat")
		v.pass(7 * time.Second)
		v.equal("the status", v.view().Status, wire.Finished)
	})
}

func TestEndingAtOncePaysTheRoundInPlayWhereverTheDiskFails(t *testing.T) {
	for commits := int64(1); commits < 7; commits++ {
		atVenue(t, inTurn, func(v *venue) {
			v.shoe.Stack(winning)
			v.arrive(0, wire.NightEntry{}).bets(100)
			v.commits.Store(commits)
			v.order(wire.NightChange{Status: wire.Finished})
			v.crash(0)
			v.pass(2 * time.Second)
			v.equal("the end", []any{v.view().Status, v.you(0).Score, len(v.All())}, []any{wire.Finished, 100, 3})
			v.check(v.StartNight(inTurn))
			v.equal("her stack on the next night", v.arrive(0, wire.NightEntry{}).Shown().You.Balance, table.StartingChips)
			past, err := v.Night().Past()
			v.check(err)
			v.equal("the past nights", len(past), 1)
		})
	}
}

func TestTheRaffleDrawsEachGuestWithChipsOnce(t *testing.T) {
	atVenue(t, wire.NewNight{Rules: "classic", Chips: new(100)}, func(v *venue) {
		v.playAlone(v.arrive(0, wire.NightEntry{}), 100, losing)
		v.arriveAll(4)
		v.check(v.Config().Store.ChangeParty(func(party *persist.Party) { party.Sanctions[person(1)] = persist.Sanction{Banned: true} }))
		v.order(wire.NightChange{Status: wire.Finished})
		v.check(v.Night().DrawRaffle())
		v.crash(0)
		v.check(v.Night().DrawRaffle())
		v.refuses(v.Night().DrawRaffle(), "night.raffle_empty")
		drawn := v.view().Raffle
		v.equal("the winners", []string{min(drawn[0], drawn[1]), max(drawn[0], drawn[1])}, []string{person(2), person(3)})
	})
}

func TestAJackpotAndABigSideBetAreMomentsAndALineLastsAMinute(t *testing.T) {
	atVenue(t, wire.NewNight{House: map[string]any{"play": "in_turn"}}, func(v *venue) {
		ada := v.arrive(0, wire.NightEntry{})
		for _, cards := range []string{"TH 9C TH 9D", "TH 9C TS 9D", "AS 9H JS 7C"} {
			ada.send(wire.Command{Type: wire.Bet, Amount: 10})
			ada.send(wire.Command{Type: wire.SideBet, Kind: table.OnPair, Amount: 10})
			v.playAlone(ada, 10, cards)
		}
		moments := v.view().Moments
		v.equal("the moments", []any{len(moments), moments[0].Hit, moments[0].Chips, moments[1].Kind}, []any{2, table.PerfectPair, 250, table.OnJackpot})
		v.equal("whose they are", []any{moments[0].Name, moments[0].Unnamed}, []any{v.you(0).Name, true})
		v.order(wire.NightChange{Line: new("  Pizza\nis here ")})
		v.equal("the line", v.view().Line.Text, "Pizza is here")
		v.pass(time.Minute)
		v.equal("the line a minute on", v.view().Line, (*wire.HostLine)(nil))
	})
}
