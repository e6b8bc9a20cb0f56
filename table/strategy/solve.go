package strategy

import (
	"context"
	"slices"
	"sync"

	"github.com/blackjack/blackjack/table"
)

// Solution is a solved rule set. It never changes, so it is safe for concurrent use.
type Solution struct {
	rules   table.Rules
	shoe    shoe
	edge    float64
	hands   []hand // in rising order
	columns byValue[column]
	// sideBets solves them on first use, since most tables have none.
	sideBets func() []SideOdds
}

// column is all that is kept for one up card. Its values are per bet, given
// that the round was not ended by the dealer's look.
type column struct {
	// exact follows the order of [Solution.hands].
	exact []compact
	// opening holds the values of a seat's first two cards.
	opening map[hand]values
	// splits holds, by pair, the value of splitting into at most 2, 3... hands.
	splits byValue[[]float64]
	chart  map[row]ranking
	// dealerBusts is the chance of that, with no other card seen.
	dealerBusts float64
}

// compact holds the only moves on three cards or more, in few bytes.
type compact struct{ stand, hit float32 }

// Key makes the fields that do not affect a [Solution] uniform, for a cache to key on.
func Key(rules table.Rules) table.Rules {
	plain := table.Classic()
	rules.MinBet, rules.MaxBet = plain.MinBet, plain.MaxBet
	rules.Jackpot, rules.PartialInsurance = plain.Jackpot, plain.PartialInsurance
	rules.Play, rules.SideBets, rules.Cut = plain.Play, plain.SideBets, plain.Cut
	return rules
}

// Solve works out a valid rule set. It takes a fraction of a second of CPU, so
// keep the result, under its [Key].
func Solve(rules table.Rules) *Solution {
	s, _ := SolveContext(context.Background(), rules)
	return s
}

// SolveContext is [Solve] that gives up, between one up card and the next, once ctx has ended.
func SolveContext(ctx context.Context, rules table.Rules) (*Solution, error) {
	s := &Solution{rules: Key(rules), shoe: fullShoe(rules.Decks), hands: undecided()}
	s.sideBets = sync.OnceValue(func() []SideOdds { return solveSideBets(rules.Decks) })
	for up := ace; up <= ten; up++ {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		d, c := newDuel(s.rules, up, s.shoe.without(one(up))), &s.columns[up]
		best := d.bestLine()
		c.dealerBusts = d.dealer.finals(0)[dealerBust] / d.playedOn(0)
		c.solveHands(best, s.hands)
		c.solveOpenings(best)
		c.solveChart(d)
		s.edge -= s.shoe.chance(up) * c.chartValue(d)
	}
	return s, nil
}

// EdgePercent is the house edge in percent of the first bet, when the chart is
// played from a fresh shoe, with no insurance and before any jackpot.
func (s *Solution) EdgePercent() float64 { return 100 * s.edge }

func (c *column) solveHands(best *line, hands []hand) {
	c.exact = make([]compact, len(hands))
	for i, h := range hands {
		playedOn := best.playedOn(h)
		c.exact[i] = compact{stand: float32(best.value(h, stand) / playedOn), hit: float32(best.value(h, hit) / playedOn)}
	}
}

func (c *column) solveOpenings(best *line) {
	c.opening = map[hand]values{}
	for first := ace; first <= ten; first++ {
		for second := first; second <= ten; second++ {
			h := two(first, second)
			playedOn := best.playedOn(h)
			if h == two(ace, ten) {
				c.opening[h] = values{stand: best.blackjack() / playedOn}
				continue
			}
			v := best.values(h, open{stand: true, hit: true, double: true, surrender: true})
			if first == second {
				pair := best.splitter(best.choose, first)
				for limit := 2; limit <= best.rules.MaxHands; limit++ {
					v[split] = pair.value(limit)
					c.splits[first] = append(c.splits[first], v[split]/playedOn)
				}
			}
			for m := range v {
				v[m] /= playedOn
			}
			c.opening[h] = v
		}
	}
}

// chartValue is what a round against this up card is worth to a player who follows the chart.
func (c *column) chartValue(d *duel) float64 {
	l, mean := d.line(c.choose, 0), 0.0
	nets := map[hand]float64{two(ace, ten): d.blackjack()}
	for first := ace; first <= ten; first++ {
		for second := ace; second <= ten; second++ {
			h := two(first, second)
			if _, known := nets[h]; !known {
				lostToLook := 1 - d.playedOn(h)
				if m := c.choose(h, openAtFirst(d.rules, h)); m == split {
					nets[h] = d.splitter(c.choose, first).value(d.rules.MaxHands) - lostToLook
				} else {
					nets[h] = l.value(h, m) - lostToLook
				}
			}
			mean += d.shoe.dealt(first, second) * nets[h]
		}
	}
	return mean
}

// values looks up an undecided hand, at a seat that holds that many hands.
func (s *Solution) values(h hand, up, seatHands int) values {
	c := &s.columns[up]
	v, opening := c.opening[h]
	if !opening {
		i, _ := slices.BinarySearch(s.hands, h)
		return values{stand: float64(c.exact[i].stand), hit: float64(c.exact[i].hit)}
	}
	// A player who splits is not charged for resplits that they may never make.
	if spare := s.rules.MaxHands - seatHands; spare > 0 && h.pair() != 0 {
		v[split] = slices.Max(c.splits[h.pair()][:spare])
	}
	return v
}
