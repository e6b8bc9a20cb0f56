package hub_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
)

func say(text string) wire.Command { return wire.Command{Type: wire.Chat, Text: text} }

// heard returns the chat since the guest's messages were last taken.
func (g *guest) heard() (lines []string) {
	for _, text := range g.takeMessages() {
		var line wire.ChatLine
		if g.table.check(json.Unmarshal([]byte(text), &line)); line.Type == wire.TypeChat {
			lines = append(lines, line.Name+": "+line.Text)
		}
	}
	return lines
}

func TestChatReachesThoseWhoAreThereAndIsNotKept(t *testing.T) {
	atClassic(t, func(r *testTable) {
		ada, tv := r.seat("Ada", 0), r.watch()
		ada.does(say(" <b>nice\u202e  hand "))
		ada.isRefused(say("\u200b"), wire.BadMessage)
		ada.isRefused(say(strings.Repeat("a", 141)), wire.BadMessage)
		r.join("Bob").isRefused(say("hi"), wire.NotSeated)
		tv.isRefused(say("hi"), wire.WatchingOnly)
		equal(t, "what the TV heard", tv.heard(), []string{"Ada: <b>nice hand"})
		equal(t, "what a latecomer heard", r.watch().heard(), nil)
	})
}

func TestChatAndReactionsSayWhetherTheirNameIsMadeUp(t *testing.T) {
	atClassic(t, func(r *testTable) {
		ada, tv := r.seat("Ada", 0), r.watch()
		ada.does(say("hi"), wire.Command{Type: wire.React, Reaction: "clap"})
		r.seat("", 1).does(say("hi"), wire.Command{Type: wire.React, Reaction: "clap"})
		var unnamed []bool
		for _, text := range tv.takeMessages() {
			var line wire.ChatLine // A reaction has the same fields for its sender.
			if r.check(json.Unmarshal([]byte(text), &line)); line.Type == wire.TypeChat || line.Type == wire.TypeReaction {
				unnamed = append(unnamed, line.Unnamed)
			}
		}
		equal(t, "which are unnamed", unnamed, []bool{false, false, true, true})
	})
}

func TestTheChatLimitOutlastsReconnectingAndChangingSeats(t *testing.T) {
	atClassic(t, func(r *testTable) {
		ada, bob := r.seat("Ada", 0), r.seat("Bob", 1)
		ada.does(say("1"), say("2"), say("3"), say("4"))
		ada.isRefused(say("5"), wire.TooFast)
		bob.does(say("mine is my own"))
		ada.does(leave(0))
		ada.vanish()
		ada = r.seat("Ada", 2)
		ada.isRefused(say("5"), wire.TooFast)
		pass(2 * time.Second)
		ada.does(say("5"))
		ada.isRefused(say("6"), wire.TooFast)
	})
}

func TestTwoSamsAreToldApart(t *testing.T) {
	atClassic(t, func(r *testTable) {
		first, second, third := r.seat("Sam", 4), r.seat("Bob", 0, 1), r.seat("Cy", 2)
		second.does(rename("Sam"))
		third.does(rename("S\u0430m"))
		first.sees("betting; 0 Sam (2); 1 Sam (2); 2 S\u0430m (3); 4 Sam")
		second.does(say("hi"))
		equal(t, "the chat", first.heard(), []string{"Sam (2): hi"})
		third.does(rename("Sam (2)"))
		first.sees("betting; 0 Sam (2); 1 Sam (2); 2 Sam (2) (2); 4 Sam")
	})
}

func TestARenameCannotTakeAnothersPlainName(t *testing.T) {
	atClassic(t, func(r *testTable) {
		ada, sam := r.seat("Ada", 0), r.seat("Sam", 1)
		ada.does(rename("Sam"))
		sam.does(rename("SAM"))
		sam.sees("betting; 0 Sam (2); 1 SAM")
	})
}

func TestTonightsWinningsCountOnlyRounds(t *testing.T) {
	atClassic(t, func(r *testTable) {
		ada := r.seat("Ada", 0)
		winnings := func() int { return ada.state().Seats[0].Winnings }
		ada.loses(500, 500)
		ada.does(reset)
		player := r.identify("Ada")
		r.check(player.Give(300))
		player.Release()
		pass(0)
		ada.has(1300)
		equal(t, "after a reset and a gift", winnings(), -1000)

		ada.does(leave(0))
		r.restart()
		ada = r.seat("Ada", 3)
		equal(t, "after leaving and a restart", winnings(), -1000)
		pass(6 * time.Hour)
		ada.loses(10)
		equal(t, "after a long break", winnings(), -10)
	})
}
