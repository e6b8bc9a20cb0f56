package hub_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// atAQuietSpeedTable seats Ada and Bob, and starts once all that they did is shown and saved.
func atAQuietSpeedTable(t *testing.T, scene func(r *testTable, ada, bob *guest)) {
	at(t, speedRules(), func(r *testTable) {
		ada, bob := r.seat("Ada", 0), r.seat("Bob", 1)
		r.calm()
		scene(r, ada, bob)
	})
}

// calm lets the table go quiet, and forgets what its guests were sent.
func (r *testTable) calm() {
	pass(2 * mergeTime)
	for _, g := range r.guests {
		g.takeMessages()
	}
}

// wasSent takes each message since the last call: a state as its picture, and any other by its type.
func (g *guest) wasSent(want ...string) {
	g.t.Helper()
	var got []string
	for _, message := range g.takeMessages() {
		if shown := states([]string{message}); len(shown) > 0 {
			got = append(got, picture(shown[0]))
		} else {
			got = append(got, strings.Split(message, `"`)[3])
		}
	}
	equal(g.t, "what "+g.name+" was sent", got, want)
}

// sendsInOneGo has each command but the last come with the next.
func (g *guest) sendsInOneGo(commands ...wire.Command) wire.Error {
	last := len(commands) - 1
	for _, c := range commands[:last] {
		g.sendBy(g.viewer.SendWithMore, c)
	}
	return g.send(commands[last])
}

func pairBet(seat int) wire.Command {
	return wire.Command{Type: wire.SideBet, Seat: seat, Kind: table.OnPair, Amount: 10}
}

func TestALoneChangeIsShownAtOnceAndThoseBehindItShareAState(t *testing.T) {
	atAQuietSpeedTable(t, func(_ *testTable, ada, bob *guest) {
		ada.does(bet(0, 10))
		bob.wasSent("betting; 0 Ada 10; 1 Bob")
		pass(mergeTime / 2)
		ada.does(bet(0, 20), bet(0, 30), deal)
		pass(mergeTime/2 - instant)
		bob.wasSent()
		pass(instant)
		bob.wasSent("betting; 0 Ada 30 ready; 1 Bob")
		bob.seesClock(betTime - mergeTime/2)
		equal(t, "Ada's states", len(ada.takeMessages()), 4)

		pass(mergeTime)
		ada.does(bet(0, 40))
		bob.wasSent("betting; 0 Ada 40 ready; 1 Bob")
	})
}

func TestAStreamOfChangesHoldsNoneBackForLong(t *testing.T) {
	for _, more := range []bool{false, true} {
		t.Run(fmt.Sprint("more=", more), func(t *testing.T) {
			atAQuietSpeedTable(t, func(_ *testTable, ada, bob *guest) {
				const gap = mergeTime / 10
				post := map[bool]func(wire.Command){false: ada.viewer.Send, true: ada.viewer.SendWithMore}[more]
				for amount := 10; amount <= 500; amount += 10 {
					ada.sendBy(post, bet(0, amount))
					pass(gap)
					if unseen := (amount - bob.state().Seats[0].Bet) / 10; time.Duration(unseen)*gap > mergeTime {
						t.Fatalf("Bob has yet to see the last %d bets", unseen)
					}
				}
				if sent := len(bob.takeMessages()); sent > 6 {
					t.Errorf("half a second took %d states", sent)
				}
			})
		})
	}
}

func TestCommandsInOneGoShareOneStateForEveryone(t *testing.T) {
	atAQuietSpeedTable(t, func(_ *testTable, ada, bob *guest) {
		ada.sendsInOneGo(bet(0, 100), pairBet(0), deal)
		equal(t, "acked", ada.acked(), true)
		ada.has(890)
		pass(time.Second)
		ada.wasSent("betting; 0 Ada 100 ready; 1 Bob")
		bob.wasSent("betting; 0 Ada 100 ready; 1 Bob")
	})
}

func TestACommandIsAnsweredThoughNoMoreCame(t *testing.T) {
	atAQuietSpeedTable(t, func(_ *testTable, ada, bob *guest) {
		ada.sendBy(ada.viewer.SendWithMore, bet(0, 100))
		pass(mergeTime)
		equal(t, "acked", ada.acked(), true)
		bob.wasSent("betting; 0 Ada 100; 1 Bob")

		pass(mergeTime)
		ada.sendBy(ada.viewer.SendWithMore, bet(0, 200))
		ada.viewer.NoMore()
		pass(0)
		equal(t, "acked", ada.acked(), true)
		bob.wasSent("betting; 0 Ada 200; 1 Bob")
	})
}

func TestNoStageOfARoundWaitsOrIsMergedAway(t *testing.T) {
	atAQuietSpeedTable(t, func(r *testTable, ada, bob *guest) {
		watcher := r.watch()
		watcher.takeMessages()
		r.deal("TH 9H AC TD 9D 7C", ada, bob)
		ada.does(decline(0))
		bob.does(decline(1))
		ada.does(stand)
		bob.does(stand)
		r.deal("TH 9H 9C TD 9D 9S", ada, bob)
		watcher.wasSent(
			"betting; 0 Ada 100; 1 Bob",
			"insurance [AC]; 0 Ada 100 [TH TD] asked; 1 Bob 100 [9H 9D] asked",
			"playing [AC]; 0 Ada 100 [TH TD]*; 1 Bob 100 [9H 9D]",
			"playing [AC]; 0 Ada 100 [TH TD]; 1 Bob 100 [9H 9D]*",
			"betting; 0 Ada; 1 Bob",
			"playing [9C]; 0 Ada 100 [TH TD]*; 1 Bob 100 [9H 9D]",
		)
	})
}

func TestNoMessageOvertakesAChange(t *testing.T) {
	const held = "betting; 0 Ada 20; 1 Bob"
	for name, c := range map[string]struct {
		then func(r *testTable, ada, bob *guest)
		want []string
	}{
		"chat":       {func(_ *testTable, ada, _ *guest) { ada.does(say("Hi")) }, []string{held, "chat"}},
		"reaction":   {func(_ *testTable, ada, _ *guest) { ada.does(wire.Command{Type: wire.React, Reaction: "clap"}) }, []string{held, "reaction"}},
		"refusal":    {func(_ *testTable, _, bob *guest) { bob.send(sit(0)) }, []string{held, "error"}},
		"pause":      {func(r *testTable, _, _ *guest) { r.check(r.hub.Change(wire.TableChange{Paused: new(true)})) }, []string{"paused " + held}},
		"stopping":   {func(r *testTable, _, _ *guest) { r.hub.Stop() }, []string{held}},
		"closing":    {func(r *testTable, _, _ *guest) { r.check(r.hub.Close()) }, []string{"betting"}},
		"own move":   {func(_ *testTable, _, bob *guest) { bob.does(bet(1, 50)) }, []string{held + " 50"}},
		"a newcomer": {func(r *testTable, _, _ *guest) { r.watch().sees(held) }, nil},
	} {
		t.Run(name, func(t *testing.T) {
			atAQuietSpeedTable(t, func(r *testTable, ada, bob *guest) {
				ada.does(bet(0, 10), bet(0, 20))
				bob.wasSent("betting; 0 Ada 10; 1 Bob")
				c.then(r, ada, bob)
				pass(0)
				bob.wasSent(c.want...)
			})
		})
	}
}

func TestARefusalInOneGoFollowsTheAnswerToWhatWasTaken(t *testing.T) {
	atAQuietSpeedTable(t, func(_ *testTable, ada, _ *guest) {
		equal(t, "the refusal", ada.sendsInOneGo(bet(0, 100), bet(0, 15), deal).Code, "")
		ada.wasSent("betting; 0 Ada 100; 1 Bob", "error", "betting; 0 Ada 100 ready; 1 Bob")
	})
}

func TestBetsInOneGoAreNotShownAheadOfASlowDeal(t *testing.T) {
	atAQuietSpeedTable(t, func(r *testTable, ada, bob *guest) {
		r.shoe.Stack("TH 9H 9C TD 9D 9S")
		bob.does(bet(1, 100), deal)
		r.calm()
		r.diskLag.Store(int64(patience / 2))
		ada.sendsInOneGo(bet(0, 100), deal)
		pass(patience/2 - instant)
		bob.wasSent()
		pass(instant)
		bob.wasSent("playing [9C]; 0 Ada 100 [TH TD]*; 1 Bob 100 [9H 9D]")
		equal(t, "acked", ada.acked(), true)
	})
}

func TestAStallOrAFaultShowsWhatWasHeldBackAndAnswersIt(t *testing.T) {
	for name, mishap := range map[string]func(*testTable){
		"stall": func(r *testTable) { r.diskFull.Store(true) },
		"fault": func(r *testTable) { r.faults.Store(1) },
	} {
		t.Run(name, func(t *testing.T) {
			atAQuietSpeedTable(t, func(r *testTable, ada, bob *guest) {
				bob.does(bet(1, 100), deal)
				r.calm()
				mishap(r)
				ada.sendsInOneGo(bet(0, 100), deal)
				bob.wasSent("paused betting; 0 Ada 100; 1 Bob 100 ready")
				equal(t, "the ack, which is the bet's", ada.state().You.Ack, ada.lastID-1)
				r.diskFull.Store(false)
			})
		})
	}
}
