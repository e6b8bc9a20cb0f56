package strategy

import "github.com/blackjack/blackjack/table"

// matchup sets a move beside the chart's, which is best. The move is a mistake if it has a loss.
type matchup struct {
	rules        table.Rules
	hand         hand
	count        table.Count
	up           int
	unseen       shoe
	dealerBusts  float64
	values       values
	played, best move
}

func (s *Solution) weigh(h hand, up, seatHands int, o open, played move) matchup {
	c := &s.columns[up]
	return matchup{
		rules: s.rules, hand: h, count: h.count(), up: up, unseen: s.shoe.without(h.plus(up)),
		dealerBusts: c.dealerBusts, values: s.values(h, up, seatHands), played: played, best: c.choose(h, o),
	}
}

func (m matchup) loss() float64 { return m.values[m.best] - m.values[m.played] }

// lead is how much more a move is worth than the chart's.
func (m matchup) lead(other move) float64 { return m.values[other] - m.values[m.best] }
