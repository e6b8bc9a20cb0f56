package httpapi

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

func (f *fixture) answerFlashcard(c *client.Client, cell string, right ...bool) (training wire.Training) {
	f.t.Helper()
	for _, each := range right {
		f.decode(f.request("POST /api/me/training?rules=classic", fmt.Sprintf(`{"cell":%q,"right":%t}`, cell, each), bearer(c)), &training)
	}
	return training
}

func (f *fixture) trainingOf(c *client.Client, rules string) map[string]wire.Progress {
	f.t.Helper()
	var training wire.Training
	f.decode(f.request("GET /api/me/training?rules="+rules, "", bearer(c)), &training)
	return training.Cells
}

func TestTrainingLastsWithTheRecordAndChangesNoStatistic(t *testing.T) {
	f := newFixture(t)
	ada, visitor := f.newClient(), f.newClient()
	f.standsOnEleven(ada)
	before := f.me(ada)
	if got := f.answerFlashcard(ada, "hard 16|T", true, false, true).Cells["hard 16|T"]; got != (wire.Progress{Streak: 1, Misses: 1}) {
		t.Errorf("right, wrong and right give %+v", got)
	}
	f.answerFlashcard(ada, "hard 16|T", true)
	f.answerFlashcard(ada, "hard 11|T", true, true)
	f.answerFlashcard(visitor, "soft 18|9", false)
	f.restart(ada, visitor)

	after := f.me(ada)
	if before.Trained = true; !reflect.DeepEqual(after, before) {
		t.Errorf("the record went from %+v to %+v", before, after)
	}
	classic, jackpot := f.trainingOf(ada, "classic"), f.trainingOf(ada, "jackpot")
	if len(classic) != 330 || !classic["hard 16|T"].Mastered || !classic["hard 11|T"].Mastered || classic["soft 18|9"].Misses > 0 {
		t.Errorf("at classic: %+v", classic)
	}
	if !jackpot["hard 16|T"].Mastered || jackpot["hard 11|T"].Mastered {
		t.Error("progress must carry over exactly where the charts agree")
	}
	if f.trainingOf(visitor, "classic")["soft 18|9"].Misses != 1 {
		t.Error("a visitor's training was not kept")
	}
	f.decode(f.request("DELETE /api/me", "", bearer(ada)), &struct{}{})
	if got := f.trainingOf(ada, "classic")["hard 16|T"]; got != (wire.Progress{}) {
		t.Errorf("erasing left %+v", got)
	}
}

func TestTrainRoutes(t *testing.T) {
	f := newFixture(t)
	ada := f.newClient()
	f.run(ada.Device, []scenario{
		{name: "a flashcard", route: "GET /api/flashcard?rules=classic&cell=pairs+8|T", status: 200, has: []string{`"chart":"split","answers":[{"move":"split","value":-0.47`}},
		{name: "no such flashcard", route: "GET /api/flashcard?cell=insurance", status: 400, code: wire.BadMessage},
		{name: "no such cell", route: "POST /api/me/training", body: `{"cell":"hard 20|T"}`, header: bearer(ada), status: 400, code: wire.BadMessage},
		{name: "bad rules", route: "GET /api/me/training?rule=cut=10", header: bearer(ada), status: 400, code: wire.BadRules, has: []string{"from 25 to 80"}},
	})
}

func TestARoundFromAShoeThatLastsIsKeptAndReplayedWithItsVerdict(t *testing.T) {
	f := newFixture(t)
	ada, house := f.newClient(), map[string]any{"decks": 1, "cut": 75}
	f.moveTo(ada, wire.NewTable{Rules: "classic", House: house})
	conn := f.join(ada, "Ada")
	f.shoe.Stack("2S 5S 3S 5H 4S 4H 4D 6S 5D")
	f.do(conn, sit(0), bet(1, 0, 10), deal(1))
	for _, move := range []table.Move{table.Hit, table.Hit, table.Hit, table.Stand} {
		f.play(conn, move)
	}
	f.shoe.Stack("TS TH 6D TD")
	f.do(conn, bet(2, 0, 100), deal(2))
	f.play(conn, table.Stand)
	shown := f.wait(conn, func(s wire.State) bool { return s.You.Verdict != nil })
	if left := shown.You.Verdict.Departures; len(left) != 1 || left[0].Better != table.Stand || left[0].Played != table.Stand || !strings.Contains(left[0].Why, "true count of +10.4") {
		t.Fatalf("standing on 16 among so many tens got %+v", shown.You.Verdict)
	}

	code := f.code
	f.restart(ada)
	f.code = code
	conn = f.join(ada, "Ada")
	round := f.lastRound(ada, conn)
	if !reflect.DeepEqual(&round.Verdict, shown.You.Verdict) || round.Result.Gone.Cards() != 9 || conn.State().Gone.Cards() != 13 {
		t.Errorf("after a restart the history has %+v, and %s is gone", round, conn.State().Gone)
	}
	request := replayOf(round, shown.You.Player)
	request.House, request.Gone = house, round.Result.Gone.String()
	if again := f.try(request, "stand").State; !reflect.DeepEqual(again.You.Verdict, shown.You.Verdict) || *again.Result.Gone != *round.Result.Gone {
		t.Errorf("the replay gives %+v", again)
	}
	if csv := f.request("GET /api/me/rounds.csv", "", bearer(ada)).body; !strings.Contains(csv, ",0111110000000 0001100000000 0001100000000 0000000000000\n") {
		t.Errorf("the CSV is %s", csv)
	}
	for gone, want := range map[string]string{"01": "gone cannot have 2 digits: use 52", strings.Repeat("2", 52): "gone has 2 copies of AS, and decks is 1"} {
		if request.Gone = gone; !strings.Contains(f.postReplay(request).body, want) {
			t.Errorf("%s is answered %s", gone, f.postReplay(request).body)
		}
	}
}
