package bench

import (
	"fmt"
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/table"
)

func TestAPagePingsAfterEachSecondOfSilence(t *testing.T) {
	start := time.Now()
	var heard [table.Seats]client.Traffic
	for seat := range heard {
		heard[seat].Last = start.Add(time.Duration(seat) * 400 * time.Millisecond)
	}
	var party partyTable
	var got []string
	for range 6 {
		next := party.nextPing(heard, start)
		party.pinged[next.seat], got = next.at, append(got, fmt.Sprint(next.seat, "@", next.at))
	}
	if want := "[0@1s 1@1.4s 2@1.8s 0@2s 3@2.2s 1@2.4s]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestAGuestsEveryTapIsProgress(t *testing.T) {
	var before glance
	for i, state := range []string{
		`"round":1,"phase":"betting","seats":[{"bet":10}]`,
		`"round":1,"phase":"betting","seats":[{"bet":10,"ready":true}]`,
		`"round":1,"phase":"insurance","seats":[{"hands":[{"cards":["2H","3H"]}],"insuring":true}]`,
		`"round":1,"phase":"insurance","seats":[{"hands":[{"cards":["2H","3H"]}]}]`,
		`"round":1,"phase":"playing","seats":[{"hands":[{"cards":["2H","3H"]}],"deciding":true}]`,
		`"round":1,"phase":"playing","seats":[{"hands":[{"cards":["2H","3H","TH"]}],"deciding":true}]`,
		`"round":1,"phase":"playing","seats":[{"hands":[{"cards":["2H","3H","TH"]}]}]`,
		`"round":2,"phase":"betting","seats":[{}]`,
	} {
		after := parseGlance([]byte("{" + state + "}"))
		if !after.hasCaughtUp(before, 0) || i > 0 && before.hasCaughtUp(after, 0) {
			t.Errorf("%s is no progress", state)
		}
		before = after
	}
}
