package strategy

import (
	"strconv"

	"github.com/blackjack/blackjack/table"
)

// Chart is basic strategy. Each row has a letter for the up cards 2 to 9, T
// and A: H hit, S stand, P split, D double else hit, d double else stand, and
// R, r and p surrender else hit, stand or split.
type Chart struct {
	Hard  map[string]string `json:"hard"`
	Soft  map[string]string `json:"soft"`
	Pairs map[string]string `json:"pairs"`
}

type section string

const (
	hard  section = "hard"
	soft  section = "soft"
	pairs section = "pairs"

	lowestHard = 5
	lowestSoft = 13

	insuranceCell = "insurance"
)

var upCards = [...]int{2, 3, 4, 5, 6, 7, 8, 9, ten, ace}

// row is a line of the chart: a total, or the value of a pair's cards.
type row struct {
	section section
	number  int
}

// rowOf files a pair that cannot be split under its total. The chart has no
// hard 4 or soft 12, so those go by the row above them.
func rowOf(h hand, maySplit bool) row {
	count := h.count()
	switch {
	case maySplit:
		return row{pairs, h.pair()}
	case count.Soft():
		return row{soft, max(count.Total(), lowestSoft)}
	default:
		return row{hard, max(count.Total(), lowestHard)}
	}
}

func (r row) label() string {
	if r.section == pairs {
		return rank(r.number)
	}
	return strconv.Itoa(r.number)
}

func (r row) cell(up int) string { return string(r.section) + " " + r.label() + "|" + rank(up) }

func rank(value int) string { return "A23456789T"[value-1 : value] }

// solveChart ranks each row's moves by their average over its two-card hands.
func (c *column) solveChart(d *duel) {
	// Two tens are the only hard 20, and a 21 stands by itself.
	sums := map[row]values{{hard, 20}: c.opening[two(ten, ten)]}
	for first := ace; first <= ten; first++ {
		for second := first; second <= ten; second++ {
			h := two(first, second)
			r := rowOf(h, first == second)
			sum, weight := sums[r], d.shoe.dealt(first, second)*d.playedOn(h)
			for m, value := range c.opening[h] {
				sum[m] += weight * value
			}
			sums[r] = sum
		}
	}
	sums[row{hard, twentyOne}] = values{stand: 1}
	c.chart = make(map[row]ranking, len(sums))
	for r, sum := range sums {
		c.chart[r] = sum.ranking()
	}
}

// choose is the chart's move among those that are open.
func (c *column) choose(h hand, o open) move { return c.chart[rowOf(h, o[split])].first(o) }

// Chart returns a copy that the caller may keep.
func (s *Solution) Chart() Chart {
	sections := map[section]map[string]string{hard: {}, soft: {}, pairs: {}}
	for _, up := range upCards {
		for r, moves := range s.columns[up].chart {
			sections[r.section][r.label()] += letter(moves, s.openInRow(r))
		}
	}
	return Chart{Hard: sections[hard], Soft: sections[soft], Pairs: sections[pairs]}
}

func (s *Solution) openInRow(r row) open {
	if r.section == pairs {
		return openAtFirst(s.rules, two(r.number, r.number))
	}
	count := table.Count{}.Plus(r.number)
	if r.section == soft {
		count = table.Count{}.Plus(ace).Plus(r.number - ace - ten)
	}
	return open{stand: s.rules.MayStand(count), hit: true, double: s.rules.DoubleOn.Allows(count), surrender: s.rules.Surrender}
}

func letter(moves ranking, o open) string {
	best := moves.first(o)
	o[double], o[surrender] = false, false
	otherwise := moves.first(o)
	switch best {
	case double:
		return [moveCount]string{hit: "D", stand: "d", split: "D"}[otherwise]
	case surrender:
		return [moveCount]string{hit: "R", stand: "r", split: "p"}[otherwise]
	default:
		return [moveCount]string{hit: "H", stand: "S", split: "P"}[best]
	}
}
