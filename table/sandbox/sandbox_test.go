package sandbox_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/sandbox"
	"github.com/blackjack/blackjack/table/strategy"
	"github.com/blackjack/blackjack/table/tabletest"
)

var solution = strategy.Solve(table.Classic())

// threeSeats has the player between two others, who all start on 12 against a 10.
func threeSeats(moves string) sandbox.Deal {
	return sandbox.Deal{
		Rules: table.Classic(), Moves: strings.Fields(moves),
		Bets: []table.Bet{{Seat: 1, Amount: 10}, {Seat: 3, Amount: 100, Player: sandbox.Player}, {Seat: 6, Amount: 10}},
		Shuffle: func(table.Seed, int) table.Shoe {
			return &tabletest.Stacked{Cards: tabletest.Cards("TH TS TD KC 2H 2S 2D 9C 3C 4C 5C 6C 7C")}
		},
	}
}

func hands(round *table.Round) string {
	var seats []string
	for _, seat := range round.Result().Seats {
		seats = append(seats, table.CardsText(seat.Hands[0].Cards))
	}
	return strings.Join(seats, ", ")
}

func TestOtherSeatsRepeatTheirMovesUntilTheirCardsChange(t *testing.T) {
	const original = "TH 2H, TS 2S, TD 2D 3C"
	for line, want := range map[string]string{
		"stand":     original,
		"hit stand": "TH 2H, TS 2S 3C, TD 2D 4C 5C", // The last seat stood on 15, but its 16 is new to it.
	} {
		attempt, err := sandbox.Try(threeSeats("stand stand hit stand"), solution, strings.Fields(line))
		if err != nil {
			t.Fatal(err)
		}
		if hands(attempt.Tried) != want || hands(attempt.Original) != original {
			t.Errorf("line %q gives %q beside %q, want %q", line, hands(attempt.Tried), hands(attempt.Original), want)
		}
	}
}

func TestAnUnfinishedLineWaitsAndIsNotJudged(t *testing.T) {
	attempt, err := sandbox.Try(threeSeats("stand stand stand"), solution, []string{"hit"})
	if err != nil || !attempt.Tried.Awaits(3) || attempt.Verdict.Decisions != 0 {
		t.Errorf("got %+v, %v", attempt, err)
	}
}

func TestWithoutMovesBasicStrategyIsTheOriginal(t *testing.T) {
	deal := threeSeats("")
	deal.Moves = nil
	attempt, err := sandbox.Try(deal, solution, []string{"stand"})
	if err != nil {
		t.Fatal(err)
	}
	if got := hands(attempt.Original); got != "TH 2H 3C 4C, TS 2S 5C, TD 2D 6C" {
		t.Errorf("basic strategy played %s", got)
	}
	if mistakes := attempt.Verdict.Mistakes; len(mistakes) != 1 || mistakes[0].Cell != "hard 12|T" {
		t.Errorf("mistakes = %+v", mistakes)
	}
}

func TestMovesThatDoNotFitAreErrors(t *testing.T) {
	for _, c := range [][2]string{
		{"stand stand", "stand"}, {"stand stand stand stand", "stand"}, {"split stand stand", "stand"},
		{"stand stand stand", "split"}, {"stand stand stand", "stand stand"},
	} {
		if _, err := sandbox.Try(threeSeats(c[0]), solution, strings.Fields(c[1])); err == nil {
			t.Errorf("moves %q with line %q were taken", c[0], c[1])
		}
	}
}

func TestPracticeDealsTheCellFromAnHonestShuffle(t *testing.T) {
	for i, cell := range []string{"hard 16|T", "soft 18|9", "pairs A|A", "hard 5|2"} {
		seed, found := sandbox.Practice(solution, 6, cell, table.Seed{byte(i)})
		deal := sandbox.Deal{Rules: table.Classic(), Seed: seed, Shuffle: table.Shuffle, Bets: []table.Bet{{Amount: 10, Player: sandbox.Player}}}
		attempt, err := sandbox.Try(deal, solution, nil)
		if !found || err != nil {
			t.Fatalf("%s: found %v, %v", cell, found, err)
		}
		decisions, err := solution.Review(deal.Record(attempt.Original), func(table.Seed, int) table.Shoe { return table.Shuffle(seed, 6) }, sandbox.Player)
		if err != nil || !strings.Contains(fmt.Sprint(decisions), cell) {
			t.Errorf("%s: the deal asks %+v, %v", cell, decisions, err)
		}
	}
	if _, found := sandbox.Practice(solution, 6, "hard 30|T", table.Seed{}); found {
		t.Error("found a hand of 30")
	}
}
