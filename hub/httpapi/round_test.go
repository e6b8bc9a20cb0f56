package httpapi

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

func TestTwoPlayersFinishARoundAcrossRestarts(t *testing.T) {
	f := newFixture(t)
	adaClient, bobClient := f.newClient(), f.newClient()
	ada, bob := f.join(adaClient, "Ada"), f.join(bobClient, "Bob")
	commit := ada.State().Commit
	// Ada has 20, 11 and 18, and Bob 17, against 18.
	f.shoe.Stack("TH 6C TD 9H TS KH 5C 8D 8H 8S 9C")
	f.do(ada, sit(0), sit(1), sit(2), bet(1, 0, 100), bet(1, 1, 50), bet(1, 2, 10))
	f.do(bob, sit(5), bet(1, 5, 200), deal(1))
	f.do(ada, deal(1))
	f.play(ada, table.Stand)
	before := f.play(ada, table.Double)

	f.restart(adaClient, bobClient)
	ada, bob = f.join(adaClient, ""), f.join(bobClient, "")
	after := f.wait(ada, func(s wire.State) bool { return !s.Seats[3].Away })
	if !reflect.DeepEqual(after.Seats, before.Seats) || after.You.Balance != 790 || after.Turn.Decision <= before.Turn.Decision {
		t.Fatalf("the restart changed\n%+v to\n%+v", before, after)
	}
	f.play(ada, table.Stand)
	result := f.play(bob, table.Stand).Result
	if result == nil || result.Commit != commit || result.Secret.Commit() != commit ||
		!slices.Equal(result.Moves, []string{"stand", "double", "stand", "stand"}) || slices.Contains(result.Nonces, table.Nonce{}) {
		t.Fatalf("the result is %+v", result)
	}

	f.restart(adaClient, bobClient)
	for c, want := range map[*client.Client]wire.You{adaClient: {Name: "Ada", Balance: 1200}, bobClient: {Name: "Bob", Balance: 800}} {
		state := f.join(c, "").State()
		if state.You.Name != want.Name || state.You.Balance != want.Balance || !reflect.DeepEqual(state.Result, result) {
			t.Errorf("%s came back to %+v", want.Name, state)
		}
		rounds, err := c.Rounds(f.ctx)
		if err != nil || len(rounds) != 1 || rounds[0].Balance != want.Balance || rounds[0].Table != f.code || !reflect.DeepEqual(&rounds[0].Result, result) {
			t.Errorf("%s has the history %+v, %v", want.Name, rounds, err)
		}
	}
}

func TestHistoryIsThePlayersOwnSettledRoundsNewestFirst(t *testing.T) {
	f := newFixture(t)
	c := f.newClient()
	conn := f.join(c, "")
	f.do(conn, sit(0))
	for round := 1; round <= 3; round++ {
		f.shoe.Stack("TH TS KH 8S")
		if f.do(conn, bet(round, 0, 10), deal(round)); round < 3 {
			f.play(conn, table.Stand)
		}
	}
	rounds, err := c.Rounds(f.ctx)
	if err != nil || len(rounds) != 2 || rounds[0].Result.Round != 2 || rounds[0].Balance != 1020 || rounds[1].Balance != 1010 {
		t.Errorf("got %+v, %v", rounds, err)
	}
	if got := f.request("GET /api/me/rounds?limit=1", "", bearer(c)); strings.Count(got.body, `"seed"`) != 1 {
		t.Errorf("a limit of 1 got %s", got.body)
	}
	if rounds, err := f.newClient().Rounds(f.ctx); err != nil || len(rounds) != 0 {
		t.Errorf("a stranger got %+v, %v", rounds, err)
	}
}

func TestWhatIsPrivateStaysOutOfLogsMessagesAndTheStore(t *testing.T) {
	f := newFixture(t)
	c := f.newClient()
	f.moveTo(c, wire.NewTable{Listed: new(false)})
	other, _ := f.hello(f.newClient().Device)
	conn := f.join(c, "Ada")
	f.shoe.Stack("TH TS KH 8S")
	f.do(conn, sit(0), bet(1, 0, 10), deal(1))
	other.wait(func(s wire.State) bool { return s.Phase == table.Playing })
	inPlay := strings.Join(other.heard, "\n")
	result := f.play(conn, table.Stand).Result
	other.wait(func(s wire.State) bool { return s.Result != nil })
	_ = other.conn.CloseNow()
	f.request("POST /api/device", "", headers{"Cookie": deviceCookie + "=" + c.Device})
	f.request("GET /t/"+f.code, "", nil)
	f.stop()

	secret, _ := result.Secret.MarshalText()
	file, err := os.ReadFile(filepath.Join(f.dir, "blackjack.db"))
	f.check(err)
	for where, check := range map[string]struct {
		text, has string
		lacks     []string
	}{
		"the log":              {f.log.String(), "/t/:code", []string{c.Device, f.code, string(secret)}},
		"the store":            {string(file), "Ada", []string{c.Device}},
		"another's messages":   {strings.Join(other.heard, "\n"), "Ada", []string{c.Device}},
		"messages in the deal": {inPlay, `"TS"`, []string{`"8S"`, string(secret), result.Seed.String()}},
	} {
		if !strings.Contains(check.text, check.has) {
			t.Errorf("%s: no %s", where, check.has)
		}
		for _, text := range check.lacks {
			if strings.Contains(check.text, text) {
				t.Errorf("%s: found %s", where, text)
			}
		}
	}
}

func TestTheGoClientReturnsRefusalsAndGoesOn(t *testing.T) {
	f := newFixture(t)
	c := f.newClient()
	conn := f.join(c, "")
	_, badSeat := conn.Do(f.ctx, sit(9))
	_, unknownTable := c.Join(f.ctx, "AAAA", "")
	_, badName := c.Join(f.ctx, f.code, strings.Repeat("n", 21))
	_, badRules := c.CreateTable(f.ctx, wire.NewTable{Rules: "poker"})
	for code, err := range map[wire.Code]error{wire.BadSeat: badSeat, wire.UnknownTable: unknownTable, wire.BadName: badName, wire.BadRules: badRules} {
		if refusal, ok := errors.AsType[*wire.Error](err); !ok || refusal.Code != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
	f.do(conn, sit(0), sit(1))
	if tables, err := c.Tables(f.ctx); err != nil || tables[0].FreeSeats != 5 || tables[0].People != 1 {
		t.Errorf("got %+v, %v", tables, err)
	}
}
