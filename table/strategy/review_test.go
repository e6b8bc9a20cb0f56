package strategy

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
)

func stacked(cards []table.Card) table.Shuffler {
	return func(seed table.Seed, decks int) table.Shoe {
		return &tabletest.Stacked{Cards: cards, Rest: table.Shuffle(seed, decks)}
	}
}

// recordOf is Ada's bet of 100 and her moves. A move ends in ! if it was forced.
func recordOf(t testing.TB, rules table.Rules, funds int, moves string) table.Record {
	t.Helper()
	record := table.Record{Rules: rules, Bets: []table.Bet{{Player: "ada", Amount: 100}}}
	for word := range strings.FieldsSeq(moves) {
		text, forced := strings.CutSuffix(word, "!")
		play, err := table.ParsePlay(text)
		if err != nil {
			t.Fatal(err)
		}
		play.Funds, play.Forced = funds, forced
		record.Plays = append(record.Plays, play)
	}
	return record
}

func TestReview(t *testing.T) {
	for _, c := range []struct {
		name, rules, cards, moves string
		funds                     int
		want                      string
	}{
		{"the chart's move", "classic", "TS 6H 6D 9C", "stand", 900, "hard 16|6 right"},
		{"a costly hit", "classic", "TS 6H 6D 9C", "hit", 900, "hard 16|6 stand 26.8"},
		{"best for the exact cards", "classic", "TS 4H 2D 9C", "hit", 900, "hard 12|4 right"},
		{"the chart's move though not the best", "classic", "TS 4H 2D 9C", "stand", 900, "hard 12|4 right"},
		{"the same cell with other cards", "classic", "7S 4H 5D 9C", "hit", 900, "hard 12|4 stand 0.8"},
		{"three-card 16", "classic", "7S TH 4D 9C 5C", "hit stand", 0, "hard 11|T right, hard 16|T right"},
		{"two-card 16", "classic", "TS TH 6D 9C", "stand", 900, "hard 16|T hit 0.6"},
		{"three-card soft 18", "classic", "AS 4H 2D 9C 5C", "hit stand", 900, "soft 13|4 right, soft 18|4 right"},
		{"two-card soft 18", "classic", "AS 6H 7D 9C", "stand", 900, "soft 18|6 double 10.2"},
		{"no chips to double", "classic", "AS 6H 7D 9C", "stand", 99, "soft 18|6 right"},
		{"no chips to split", "classic", "8S 6H 8D 9C", "stand", 99, "hard 16|6 right"},
		{"aces that cannot be split", "classic", "AS 6H AD 9C", "hit", 0, "soft 13|6 right"},
		{"the split limit", "jackpot", "8S 6H 8D 9C 8C", "split stand", 900, "pairs 8|6 right, hard 16|6 right"},
		{"a missed resplit", "classic", "8S 6H 8D 9C 8C", "split stand", 900, "pairs 8|6 right, pairs 8|6 split 48.5"},
		{"the second split hand", "classic", "8S 6H 8D 9C TC TD", "split stand hit", 900, "pairs 8|6 right, hard 18|6 right, hard 18|6 stand 88.5"},
		{"tens are charged one split", "classic", "TS 8H KD 9C", "split", 900, "pairs T|8 stand 40.2"},
		{"a dealer who has looked", "classic", "8S TH 8D 9C", "split", 900, "pairs 8|T right"},
		{"a dealer who has not", "jackpot", "6S TH 5D 9C", "hit", 900, "hard 11|T right"},
		{"insurance", "classic", "TS AH 9D 9C", "insure:50 stand", 900, "insurance decline 3.9, hard 19|A right"},
		{"a little insurance", "jackpot", "TS AH 9D KC", "insure:10", 900, "insurance decline 0.8"},
		{"no insurance", "classic", "TS AH 9D KC", "decline", 900, "insurance right"},
		{"forced moves", "classic", "TS AH 2D 9C", "decline! stand!", 900, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			rules := rulesOf(t, c.rules)
			decisions, err := solved(rules).Review(recordOf(t, rules, c.funds, c.moves), stacked(tabletest.Cards(c.cards)), "ada")
			var verdicts []string
			for _, d := range decisions {
				if d.Best == d.Played && d.Cost == 0 && d.Why == "" {
					verdicts = append(verdicts, d.Cell+" right")
				} else {
					verdicts = append(verdicts, fmt.Sprintf("%s %s %.1f", d.Cell, d.Best, d.Cost))
				}
			}
			if got := strings.Join(verdicts, ", "); got != c.want || err != nil {
				t.Errorf("got %q and %v, want %q", got, err, c.want)
			}
		})
	}
}

func TestReviewIsOfOnePlayerAtTheRecordsLimits(t *testing.T) {
	record := table.Record{
		Rules: rulesOf(t, "classic max_bet=5000"),
		Bets:  []table.Bet{{Seat: 2, Player: "bo", Amount: 10}, {Seat: 5, Player: "ada", Amount: 5000}},
		Plays: []table.Play{{Seat: 2, Move: table.Stand}, {Seat: 5, Move: table.Hit}},
	}
	got, err := solved(table.Classic()).Review(record, stacked(tabletest.Cards("2S TS 6H 3S 6D 9C")), "ada")
	if err != nil || len(got) != 1 {
		t.Fatalf("got %v and %v, want one decision", got, err)
	}
	d := got[0]
	if d.Seat != 5 || !slices.Equal(d.Cards, tabletest.Cards("TS 6D")) || d.Total != 16 || d.Soft ||
		d.Up.String() != "6H" || math.Abs(d.Cost-5000*(0.42543-0.157516)) > 0.02 {
		t.Errorf("got %+v", d)
	}
}

func TestReviewRefusesWhatItCannotJudge(t *testing.T) {
	for name, record := range map[string]table.Record{
		"other rules":     recordOf(t, table.Jackpot(), 900, "stand"),
		"an illegal move": recordOf(t, table.Classic(), 900, "split"),
		"a spare move":    recordOf(t, table.Classic(), 900, "stand stand"),
		"no bets":         {Rules: table.Classic()},
	} {
		if _, err := solved(table.Classic()).Review(record, stacked(tabletest.Cards("TS 6H 6D 9C")), "ada"); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}

func TestPlayIsLegalAndAlwaysJudgedRight(t *testing.T) {
	for _, name := range everyKind {
		rules := rulesOf(t, name)
		s := solved(rules)
		for i := range 500 {
			record := table.Record{Rules: rules}
			for seat := range table.Seats {
				record.Bets = append(record.Bets, table.Bet{Seat: seat, Player: "ada", Amount: 100, Nonce: table.Nonce(seedOf(i))})
			}
			round, err := record.Replay(table.Shuffle)
			if err != nil {
				t.Fatal(err)
			}
			playOut(t, s, round, i%2*100)
			record.Plays = round.Plays()
			decisions, err := s.Review(record, table.Shuffle, "ada")
			if err != nil || len(decisions) != len(record.Plays) || slices.ContainsFunc(decisions, func(d Decision) bool { return d.Best != d.Played }) {
				t.Fatalf("%s, round %d: got %+v and %v", name, i, decisions, err)
			}
		}
	}
}

func BenchmarkReview(b *testing.B) {
	s, record := solved(table.Classic()), recordOf(b, table.Classic(), 900, "hit stand")
	shuffle := stacked(tabletest.Cards("7S TH 4D 9C 2C"))
	for b.Loop() {
		if _, err := s.Review(record, shuffle, "ada"); err != nil {
			b.Fatal(err)
		}
	}
}

func TestADecisionNumbersItsHandOnceTheSeatHasSplit(t *testing.T) {
	rules := table.Classic()
	got, err := solved(rules).Review(recordOf(t, rules, 900, "split stand hit"), stacked(tabletest.Cards("8S 6H 8D 9C TC TD")), "ada")
	if err != nil || len(got) != 3 || got[0].Hand != 0 || got[1].Hand != 1 || got[2].Hand != 2 {
		t.Errorf("got %+v and %v", got, err)
	}
}
