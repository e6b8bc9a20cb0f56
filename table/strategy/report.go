package strategy

import (
	"math"

	"github.com/blackjack/blackjack/table"
)

// Report is a [Solution] for printing, with its figures rounded.
type Report struct {
	EdgePercent float64 `json:"edge_percent"`
	Chart       Chart   `json:"chart"`
	// EV is keyed by the player's two cards, in the order A, T, 9 to 2, and the up card: "T,6|A".
	EV map[string]expected `json:"ev"`
	// SideEdgesPercent is for the caller to fill from [SideEdges], if its table has side bets.
	SideEdgesPercent map[table.StakeKind]float64 `json:"side_edges_percent,omitempty"`
}

// expected is the net win of each move per bet, given no blackjack where the
// dealer has looked. A move that is not offered is nil.
type expected struct {
	Stand     *float64 `json:"stand"`
	Hit       *float64 `json:"hit"`
	Double    *float64 `json:"double"`
	Split     *float64 `json:"split"`
	Surrender *float64 `json:"surrender,omitempty"`
}

// Report gives the edge, the chart and the values of all 550 deals.
func (s *Solution) Report() Report {
	report := Report{EdgePercent: rounded(s.EdgePercent(), 1e4), Chart: s.Chart(), EV: map[string]expected{}}
	for i, first := range upCards {
		for _, second := range upCards[:i+1] {
			h := two(first, second)
			o := openAtFirst(s.rules, h)
			for _, up := range upCards {
				var v [moveCount]*float64
				for m, value := range s.columns[up].opening[h] {
					if o[m] {
						v[m] = new(rounded(value, 1e6))
					}
				}
				report.EV[rank(first)+","+rank(second)+"|"+rank(up)] = expected{v[stand], v[hit], v[double], v[split], v[surrender]}
			}
		}
	}
	return report
}

func rounded(x, steps float64) float64 { return math.Round(x*steps) / steps }
