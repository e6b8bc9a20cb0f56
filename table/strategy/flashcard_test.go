package strategy

import (
	"math"
	"slices"
	"testing"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
)

func TestEveryFlashcardAgreesWithTheCoach(t *testing.T) {
	for _, name := range everyKind {
		rules, cards := rulesOf(t, name), 0
		s := solved(rules)
		for cell := range s.Flashcards() {
			card, found := s.Flashcard(cell, seedOf(cards))
			if cards++; !found {
				t.Fatalf("%s has no flashcard for %s", name, cell)
			}
			agreesWithTheCoach(t, s, rules, card)
		}
		if cards != 330 {
			t.Errorf("%s has %d flashcards, want all cells but hard 20 and the 21s", name, cards)
		}
	}
}

func agreesWithTheCoach(t *testing.T, s *Solution, rules table.Rules, card Flashcard) {
	t.Helper()
	shuffle := stacked([]table.Card{card.Cards[0], card.Up, card.Cards[1], tabletest.Cards("5C")[0]})
	chart := card.Answers[slices.IndexFunc(card.Answers, func(a Answer) bool { return a.Move == card.Chart })]
	for _, answer := range card.Answers {
		moves := string(answer.Move)
		if card.Up.Value() == ace {
			moves = "decline! " + moves
		}
		decisions, err := s.Review(recordOf(t, rules, 900, moves), shuffle, "ada")
		if err != nil {
			t.Fatal(err)
		}
		d := decisions[0]
		if d.Cell != card.Cell || answer.Right != (d.Best == d.Played) || answer.Why == "" || Explain(answer.WhyPhrase) != answer.Why ||
			!answer.Right && (answer.Why != d.Why || math.Abs(100*(chart.Value-answer.Value)-d.Cost) > 1e-3) {
			t.Fatalf("%+v of %+v differs from %+v", answer, card, d)
		}
	}
}

func TestAFlashcardShowsWhereItsCardsBeatTheChart(t *testing.T) {
	best := map[bool]table.Move{}
	for seed := range 30 {
		card, _ := solved(table.Classic()).Flashcard("hard 12|4", seedOf(seed))
		tenAndTwo := handOf(card.Cards) == two(ten, 2)
		if best[tenAndTwo] = card.Answers[0].Move; card.Chart != table.Stand || card.Answers[1].Right != tenAndTwo {
			t.Errorf("got %+v", card)
		}
	}
	if best[true] != table.Hit || best[false] != table.Stand {
		t.Errorf("10,2 should %s and another 12 should %s", best[true], best[false])
	}
}
