package night

import (
	"fmt"
	"slices"
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

func guestsWith(stacks ...persist.Stack) (guests []persist.NightGuest) {
	for i, stack := range stacks {
		guests = append(guests, persist.NightGuest{Player: string(rune('a' + i)), Name: "Sam", Stack: stack})
	}
	return guests
}

func TestEqualScoresShareAPlaceAndNamesAreToldApart(t *testing.T) {
	guests := guestsWith(persist.Stack{Score: -50}, persist.Stack{Score: 20}, persist.Stack{Score: 70}, persist.Stack{Score: 20})
	standings := rank(guests, (&labels{}).of(guests))
	var got []string
	for _, standing := range standings {
		you := wire.NightYou{NightStanding: standing}
		addGap(&you, standings)
		got = append(got, fmt.Sprint(you.Place, " ", you.Name, ": ", you.Lead, " ahead, ", you.Behind, " behind ", you.NextPlace))
	}
	want := []string{"1 Sam (3): 50 ahead, 0 behind 0", "2 Sam (2): 0 ahead, 50 behind 1", "2 Sam (4): 0 ahead, 50 behind 1", "4 Sam: 0 ahead, 70 behind 2"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestHonoursGoBeyondThePodiumWhereThereIsAnyone(t *testing.T) {
	champion := persist.Stack{Score: 900, BestRound: 900, Lowest: -500, Blackjacks: 9}
	podium := []persist.Stack{champion, {Score: 800}, {Score: 700}}
	for want, guests := range map[string][]persist.NightGuest{
		"[{biggest_win a 900} {best_comeback a 1400} {most_blackjacks a 9}]": guestsWith(podium...),
		"[{biggest_win d 300} {best_comeback e 150} {most_blackjacks f 2}]": guestsWith(append(podium,
			persist.Stack{Score: 300, BestRound: 300, Blackjacks: 2}, persist.Stack{Score: -50, Lowest: -200}, persist.Stack{Blackjacks: 2})...),
		"[]": guestsWith(append(podium, persist.Stack{Score: -10, Lowest: -10})...),
	} {
		if got := fmt.Sprint(honours(guests, rank(guests, (&labels{}).of(guests)))); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestEachChipIsOneTicket(t *testing.T) {
	holders, wins := guestsWith(persist.Stack{Chips: 3}, persist.Stack{Chips: 1}, persist.Stack{Chips: 6}), ""
	for ticket := range 10 {
		wins += drawTicket(holders, func(tickets int) int { return ticket % tickets })
	}
	if wins != "aaabcccccc" {
		t.Errorf("the tickets go to %s", wins)
	}
}
