package hub_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s\n got %+v\nwant %+v", what, got, want)
	}
}

func cards(hand []table.Card) string { return fmt.Sprintf("%v", hand) }

// picture writes a table on one line: the phase and the dealer's cards, then
// each seat with its bet, its hands and its flags. A star marks the hand to act.
func picture(state wire.State) string {
	line := string(state.Phase)
	if state.Paused != "" {
		line = "paused " + line
	}
	if len(state.Dealer.Cards) > 0 {
		line += " " + cards(state.Dealer.Cards)
	}
	for _, seat := range state.Seats {
		line += "; " + seatPicture(seat, state.Turn)
	}
	return line
}

func seatPicture(seat wire.Seat, turn *wire.Turn) string {
	line := fmt.Sprint(seat.Seat, " ", seat.Name)
	add := func(shown bool, text ...any) {
		if shown {
			line += fmt.Sprint(text...)
		}
	}
	add(seat.Bet > 0, " ", seat.Bet)
	for i, hand := range seat.Hands {
		line += " " + cards(hand.Cards)
		add(turn != nil && turn.Seat == seat.Seat && turn.Hand == i, "*")
	}
	add(seat.Insuring, " asked")
	add(seat.Insurance > 0, " insured ", seat.Insurance)
	add(seat.Ready, " ready")
	add(seat.Away, " away")
	add(seat.SittingOut, " out")
	add(seat.Leaving, " leaving")
	return line
}

func (g *guest) sees(want string) {
	g.t.Helper()
	equal(g.t, g.name+"'s table", picture(g.state()), want)
}

// seesResult takes the dealer's cards, then each seat with its hands and its net.
func (g *guest) seesResult(want string) {
	g.t.Helper()
	got := "none"
	if result := g.state().Result; result != nil {
		got = cards(result.Dealer.Cards)
		for _, seat := range result.Seats {
			got += fmt.Sprint("; ", seat.Seat)
			for _, hand := range seat.Hands {
				got += " " + cards(hand.Cards)
			}
			got += fmt.Sprintf(" %+d", seat.Net())
		}
	}
	equal(g.t, g.name+"'s result", got, want)
}

// seesClock takes the time left as of the latest state, and 0 for no clock.
func (g *guest) seesClock(want time.Duration) {
	g.t.Helper()
	equal(g.t, g.name+"'s clock", time.Duration(g.state().TimeLeftMS)*time.Millisecond, want)
}

func (g *guest) has(chips int) {
	g.t.Helper()
	equal(g.t, g.name+"'s balance", g.state().You.Balance, chips)
}

// isRefused also checks that the refusal is a sentence, and that nobody can see any change.
func (g *guest) isRefused(c wire.Command, code any) {
	g.t.Helper()
	pass(0)
	before := g.table.screens()
	refusal := g.send(c)
	equal(g.t, fmt.Sprintf("the answer to %s's %s", g.name, must(c.MarshalJSON())), string(refusal.Code), fmt.Sprint(code))
	if refusal.Type != wire.TypeError || !strings.HasSuffix(refusal.Message, ".") {
		g.t.Fatalf("%+v is not an error with a sentence", refusal)
	}
	equal(g.t, "the screens after a refusal", g.table.screens(), before)
}

// screens is every guest's latest state, and the chips that the store has free for them.
func (r *testTable) screens() (screens []string) {
	for _, g := range r.guests {
		screens = append(screens, fmt.Sprintf("%s %+v", picture(g.state()), g.state().You.Ack))
		if r.devices[g.name] != "" {
			player := r.identify(g.name)
			screens = append(screens, fmt.Sprint(g.state().You.Balance, player.Free()))
			player.Release()
		}
	}
	return screens
}

// atBothRuleSets plays a scene once under each.
func atBothRuleSets(t *testing.T, scene func(*testTable, table.Rules)) {
	t.Helper()
	for _, name := range table.RuleSets() {
		rules := must(table.Named(name))
		t.Run(name, func(t *testing.T) { at(t, rules, func(r *testTable) { scene(r, rules) }) })
	}
}
