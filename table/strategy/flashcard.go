package strategy

import (
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
)

// farFromSurrender is the share of the bet beyond which nobody thinks of giving up, so another move makes the better comparison.
const farFromSurrender = 0.05

// Flashcard is a seat's first two cards against an up card, off a full shoe, with the verdict on every move.
type Flashcard struct {
	Cell  string       `json:"cell"`
	Cards []table.Card `json:"cards"`
	Total int          `json:"total"`
	Soft  bool         `json:"soft,omitempty"`
	Up    table.Card   `json:"up"`
	// Chart is the chart's move for the cell.
	Chart table.Move `json:"chart"`
	// Answers has every open move, the best for these very cards first.
	Answers []Answer `json:"answers"`
}

// Answer is the verdict on one move of a [Flashcard].
type Answer struct {
	Move table.Move `json:"move"`
	// Value is the net win per bet, given no blackjack where the dealer has looked.
	Value float64 `json:"value"`
	// Right is as in a [Solution.Review].
	Right bool `json:"right"`
	// Why says why a wrong move is worse than the chart's, or else why the best beats the next.
	Why       string        `json:"why"`
	WhyPhrase phrase.Phrase `json:"why_phrase"`
}

// Flashcards gives the chart's letter for each cell that has one. Two tens are a pair, and 21 stands by itself.
func (s *Solution) Flashcards() map[string]string {
	letters := map[string]string{}
	for _, up := range upCards {
		for r, moves := range s.columns[up].chart {
			if r.number < twentyOne && r != (row{hard, 20}) {
				letters[r.cell(up)] = letter(moves, s.openInRow(r))
			}
		}
	}
	return letters
}

// Flashcard deals one from that [Decision.Cell], varied by the seed. It fails if no two cards ask for a move there.
func (s *Solution) Flashcard(cell string, seed table.Seed) (Flashcard, bool) {
	top, found := s.Drill(cell, seed)
	if !found || cell == insuranceCell {
		return Flashcard{}, false
	}
	cards, up := []table.Card{top[0], top[2]}, top[1]
	h := handOf(cards)
	o := openAtFirst(s.rules, h)
	m := s.weigh(h, up.Value(), 1, o, stand)
	var ranked []move
	for _, each := range m.values.ranking() {
		if o[each] {
			ranked = append(ranked, each)
		}
	}
	card := Flashcard{Cell: cell, Cards: cards, Total: m.count.Total(), Soft: m.count.Soft(), Up: up, Chart: tableMoves[m.best]}
	for _, played := range ranked {
		m.played = played
		right := m.loss() <= 0
		why := m.whyAnswer(right, ranked)
		card.Answers = append(card.Answers, Answer{tableMoves[played], rounded(m.values[played], 1e6), right, why.English, why.Phrase})
	}
	return card, true
}

func (m matchup) whyAnswer(right bool, ranked []move) phrase.Sentence {
	switch {
	case len(ranked) == 1:
		return onlyMove(m.fact)
	case right:
		m.best, m.played = ranked[0], ranked[1]
		if m.played == surrender && m.loss() > farFromSurrender && len(ranked) > 2 {
			m.played = ranked[2]
		}
	}
	return m.why()
}
