package hub_test

import (
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

var (
	addBot     = wire.Command{Type: wire.AddBot}
	removeBot  = wire.Command{Type: wire.RemoveBot}
	waitInLine = wire.Command{Type: wire.Wait, On: true}
)

// seesOwners takes who has each taken seat. Bots draw their names, so each is "bot".
func (g *guest) seesOwners(want ...string) {
	g.t.Helper()
	var got []string
	for _, seat := range g.state().Seats {
		if seat.Bot {
			seat.Name = "bot"
		}
		got = append(got, seat.Name)
	}
	equal(g.t, "the seats' owners", got, want)
}

func TestOnlyASeatedPersonAddsAndRemovesBots(t *testing.T) {
	atClassic(t, func(r *testTable) {
		ada := r.join("Ada")
		ada.isRefused(addBot, wire.NotSeated)
		ada.does(sit(1))
		ada.isRefused(removeBot, wire.BadSeat)
		ada.does(addBot, addBot, addBot, addBot, addBot, addBot)
		ada.isRefused(addBot, wire.SeatTaken)
		r.join("Bob").isRefused(removeBot, wire.NotSeated)
		ada.does(removeBot, removeBot, removeBot, removeBot)
		ada.seesOwners("bot", "Ada", "bot")
		equal(t, "people and bots", []int{r.hub.Summary().People, r.hub.Summary().Bots}, []int{1, 2})
	})
}

func TestABotPlaysTheChartAtAHumanPace(t *testing.T) {
	for name, c := range map[string]struct {
		cards string
		moves []string
	}{
		"hits 16 against a ten":     {"TH TS TC 6D KS 7C 4H", []string{"hit", "stand"}},
		"stands on 13 against six":  {"TH TS 6C 3D KS TC 8H", []string{"stand"}},
		"doubles 11":                {"6H TS 6C 5D KS TC 9H 8H", []string{"double"}},
		"splits eights":             {"8H TS 7C 8D KS TC TH TD", []string{"split", "stand", "stand"}},
		"ignores the hidden weak 6": {"TH TS TC 6D KS 6C 4H 9H", []string{"hit", "stand"}},
	} {
		t.Run(name, func(t *testing.T) {
			atClassic(t, func(r *testTable) {
				ada := r.seat("Ada", 1)
				ada.does(addBot)
				r.deal(c.cards, ada)
				first := *ada.state().Turn
				pass(time.Second)
				equal(t, "the turn after a second", *ada.state().Turn, first)
				pass(10 * time.Second)
				ada.does(stand)
				equal(t, "the moves", ada.state().Result.Moves, append(c.moves, "stand"))
			})
		})
	}
}

func TestBotsStopWithoutAPerson(t *testing.T) {
	atClassic(t, func(r *testTable) {
		ada, tv := r.seat("Ada", 0), r.watch()
		ada.does(addBot, addBot)
		ada.vanish()
		pass(idleTime - instant)
		tv.seesOwners("Ada", "bot", "bot")
		pass(instant)
		tv.sees("betting")
		equal(t, "the round", tv.state().Round, 1)
	})
}

func TestBotsNeitherFeedNorWinThePot(t *testing.T) {
	at(t, must(table.Named("jackpot")), func(r *testTable) {
		ada := r.seat("Ada", 1)
		ada.does(addBot)
		r.deal("AS TH 9C JS KH TD", ada)
		pass(10 * time.Second)
		ada.does(stand)
		bot := ada.state().Result.Seats[0]
		equal(t, "the bot's hand", cards(bot.Hands[0].Cards), "[AS JS]")
		equal(t, "the bot's share of the pot", bot.JackpotChips, 0)
		equal(t, "the pot", ada.state().Pot, table.StartingPot+1)
	})
}

func TestABotPlaysOnAfterARestartAndLeavesNoRecord(t *testing.T) {
	atClassic(t, func(r *testTable) {
		ada := r.seat("Ada", 1)
		ada.does(addBot)
		r.deal("TH TS 9C KD KS TC", ada)
		r.restart()
		ada = r.join("Ada")
		pass(10 * time.Second)
		ada.does(stand)
		ada.seesOwners("bot", "Ada")
		ada.has(1100)
		bot := must(r.store.Player(ada.state().Seats[0].Player))
		defer bot.Release()
		equal(t, "the bot has a record", bot.Stored(), false)
	})
}

func TestBotsAndThenExtraSeatsGiveWayBetweenRounds(t *testing.T) {
	atClassic(t, func(r *testTable) {
		ada, bob := r.seat("Ada", 0, 1, 2), r.seat("Bob", 3, 4)
		r.seat("Cy", 5).does(sitOut)
		ada.does(addBot, sitOut)
		r.deal("TH TS TD 9C KH KS KD TC", bob)
		dee, eve := r.join("Dee"), r.join("Eve")
		dee.does(waitInLine)
		eve.does(waitInLine)
		bob.does(stand, stand)
		equal(t, "Dee waits", dee.state().You.Waiting, true)
		dee.seesOwners("Ada", "Ada", "Ada", "Bob", "Bob", "Cy", "bot")
		pass(10 * time.Second)
		dee.seesOwners("Ada", "Ada", "Eve", "Bob", "Bob", "Cy", "Dee")
		equal(t, "Dee waits", dee.state().You.Waiting, false)

		bob.does(bet(3, 100), bet(4, 100))
		r.join("Gus").does(waitInLine)
		pass(mergeTime)
		bob.has(1000)
		r.join("Fay").does(waitInLine)
		pass(mergeTime)
		bob.has(1100)
		gone, hal := r.join("Gone"), r.join("Hal")
		gone.does(waitInLine)
		hal.does(waitInLine)
		hal.seesOwners("Ada", "Gus", "Eve", "Bob", "Fay", "Cy", "Dee")
		gone.vanish()
		ada.does(sitIn, stepAside(true))
		r.join("Cy").does(sitIn)
		pass(idleTime)
		ada.does(leave(0))
		pass(mergeTime)
		hal.seesOwners("Hal", "Gus", "Eve", "Bob", "Fay", "Cy", "Dee")
	})
}
