package strategy

import "github.com/blackjack/blackjack/table"

// duel is what all hands against one up card have in common.
//
// The hole card is treated as dealt last, which changes no chance. Where the
// dealer looks, a blackjack counts as 0 in every value, so values add up without
// conditioning and are divided by [duel.playedOn] once, at the end.
type duel struct {
	rules  table.Rules
	up     int
	shoe   shoe
	dealer *dealer
}

// newDuel takes the shoe as it is once the up card is out, and before the player's cards are.
func newDuel(rules table.Rules, up int, s shoe) *duel {
	return &duel{rules: rules, up: up, shoe: s, dealer: newDealer(rules, up, s)}
}

// playedOn is the chance that the dealer's look does not end the round.
func (d *duel) playedOn(seen hand) float64 {
	if !d.rules.Looks(d.up) {
		return 1
	}
	return 1 - d.shoe.without(seen).blackjackUnder(d.up)
}

// lateBlackjack is the chance of a blackjack that is found only after the players act.
func (d *duel) lateBlackjack(seen hand) float64 {
	if d.rules.Looks(d.up) {
		return 0
	}
	return d.shoe.without(seen).blackjackUnder(d.up)
}

// showdown is the value of a finished hand that is no blackjack.
func (d *duel) showdown(seen hand, count table.Count) float64 {
	if count.Bust() {
		return -d.playedOn(seen)
	}
	chances := d.dealer.finals(seen)
	net := chances[dealerBust] - d.lateBlackjack(seen)
	for i, chance := range chances[:dealerBust] {
		if total := lowestStand + i; count.Total() > total {
			net += chance
		} else if count.Total() < total {
			net -= chance
		}
	}
	return net
}

// blackjack is the value of the player's blackjack, which pushes against the dealer's.
func (d *duel) blackjack() float64 {
	rate := float64(d.rules.BlackjackPays.Of(table.BetStep)) / table.BetStep
	return rate * (1 - d.shoe.without(two(ace, ten)).blackjackUnder(d.up))
}

// policy chooses a move other than a split.
type policy func(h hand, o open) move

// line values hands that are played by one policy.
type line struct {
	*duel
	choose policy
	// aside is the cards that a split has put into the seat's other hands.
	aside hand
	hits  map[hand]float64
}

func (d *duel) line(choose policy, aside hand) *line {
	return &line{duel: d, choose: choose, aside: aside, hits: map[hand]float64{}}
}

// bestLine plays each hand as is best for its exact cards.
func (d *duel) bestLine() *line {
	l := d.line(nil, 0)
	type question struct {
		hand
		open
	}
	answers := map[question]move{}
	l.choose = func(h hand, o open) move {
		best, known := answers[question{h, o}]
		if !known {
			best = l.values(h, o).ranking().first(o)
			answers[question{h, o}] = best
		}
		return best
	}
	return l
}

// values gives the value of each open move but a split.
func (l *line) values(h hand, o open) values {
	var v values
	for m := range moveCount {
		if o[m] && m != split {
			v[m] = l.value(h, m)
		}
	}
	return v
}

// played is the value of a hand that is left to the policy.
func (l *line) played(h hand) float64 {
	if count := h.count(); count.Total() >= twentyOne {
		return l.showdown(h+l.aside, count)
	}
	return l.value(h, l.choose(h, openOn(l.rules, h, l.aside != 0)))
}

func (l *line) value(h hand, m move) float64 {
	seen := h + l.aside
	switch m {
	case hit:
		net, known := l.hits[h]
		if !known {
			net = l.overNextCard(seen, func(value int) float64 { return l.played(h.plus(value)) })
			l.hits[h] = net
		}
		return net
	case double:
		count := l.rules.Doubled(h.count())
		return 2 * l.overNextCard(seen, func(value int) float64 { return l.showdown(seen.plus(value), count.Plus(value)) })
	case surrender:
		// A blackjack that is found late takes the other half too.
		return -(l.playedOn(seen) + l.lateBlackjack(seen)) / 2
	default:
		return l.showdown(seen, h.count())
	}
}

func (d *duel) overNextCard(seen hand, then func(value int) float64) float64 {
	s, mean := d.shoe.without(seen), 0.0
	for value := ace; value <= ten; value++ {
		if s.left[value] > 0 {
			mean += s.chance(value) * then(value)
		}
	}
	return mean
}
