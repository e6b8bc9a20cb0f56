package strategy

import (
	"testing"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
)

func TestDrillOpensInItsCell(t *testing.T) {
	rules := table.Jackpot()
	s, cells := solved(rules), []string{insuranceCell}
	for _, up := range upCards {
		for r := range s.columns[up].chart {
			if r.section == pairs || r.number < 20 || r == (row{soft, 20}) {
				cells = append(cells, r.cell(up))
			}
		}
	}
	for _, cell := range cells {
		deals := map[[3]table.Card]bool{}
		for i := range 5 {
			cards, ok := s.Drill(cell, seedOf(i))
			if !ok || len(cards) != 3 {
				t.Fatalf("%s: got %v, %t", cell, cards, ok)
			}
			deals[[3]table.Card(cards)] = true
			moves := "hit"
			if cards[1].Value() == ace {
				moves = "decline! hit"
			}
			if cell == insuranceCell {
				moves = "decline"
			}
			got, err := s.Review(recordOf(t, rules, 900, moves), stacked(append(cards, tabletest.Cards("5C")...)), "ada")
			if err != nil || len(got) != 1 || got[0].Cell != cell {
				t.Fatalf("%s: %v gave %+v and %v", cell, cards, got, err)
			}
		}
		if len(deals) == 1 {
			t.Errorf("%s: every seed dealt the same cards", cell)
		}
	}
}

func TestDrillRefusesOtherCells(t *testing.T) {
	for _, cell := range []string{"", "hard 16", "hard 16|K", "hard 4|5", "hard 20|6", "hard 21|6", "soft 12|6", "soft 21|6", "pairs 10|6", "insurance|A"} {
		if cards, ok := solved(table.Jackpot()).Drill(cell, seedOf(0)); ok {
			t.Errorf("%q: got %v", cell, cards)
		}
	}
}
