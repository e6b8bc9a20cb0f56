package strategy

import "github.com/blackjack/blackjack/table"

// SideOdds is a side bet's pay table, and its house edge in percent of its own stake.
type SideOdds struct {
	Kind        table.StakeKind `json:"kind"`
	Lines       []table.PayLine `json:"lines"`
	EdgePercent float64         `json:"edge_percent"`
}

// SideBets gives the odds that each side bet has with these decks, whether or not a table offers them.
// The caller must not change them.
func (s *Solution) SideBets() []SideOdds { return s.sideBets() }

// SideEdges lists the edges of side bets by kind, rounded as in a [Report].
func SideEdges(odds []SideOdds) map[table.StakeKind]float64 {
	edges := map[table.StakeKind]float64{}
	for _, side := range odds {
		edges[side.Kind] = rounded(side.EdgePercent, 1e4)
	}
	return edges
}

// EdgeCost is the chips that the house edge takes from a bet and its side bets on average.
func (s *Solution) EdgeCost(bet table.Bet) float64 {
	cost := s.edge * float64(bet.Amount)
	for kind, chips := range bet.Side.All() {
		for _, side := range s.SideBets() {
			if side.Kind == kind {
				cost += side.EdgePercent / 100 * float64(chips)
			}
		}
	}
	return cost
}

func solveSideBets(decks int) (odds []SideOdds) {
	for _, kind := range table.SideKinds() {
		ways, deals := waysToHit(kind, decks)
		side, returned := SideOdds{Kind: kind}, 0
		for _, line := range table.PayTable(kind) {
			if ways[line] > 0 { // Few decks cannot deal every line.
				side.Lines, returned = append(side.Lines, line), returned+ways[line]*(line.Pays+1)
			}
		}
		side.EdgePercent = 100 * (1 - float64(returned)/float64(deals))
		odds = append(odds, side)
	}
	return odds
}

// waysToHit counts the ways in which a full shoe can deal three cards for each line, and in all.
func waysToHit(kind table.StakeKind, decks int) (byLine map[table.PayLine]int, deals int) {
	left := func(card table.Card, gone ...table.Card) int {
		copies := decks
		for _, other := range gone {
			if other == card {
				copies--
			}
		}
		return copies
	}
	byLine = map[table.PayLine]int{}
	for first := range table.Card(table.DeckSize) {
		for second := range table.Card(table.DeckSize) {
			for up := range table.Card(table.DeckSize) {
				ways := left(first) * left(second, first) * left(up, first, second)
				deals += ways
				if line := table.JudgeSideBet(kind, first, second, up); line.Hit != "" {
					byLine[line] += ways
				}
			}
		}
	}
	return byLine, deals
}
