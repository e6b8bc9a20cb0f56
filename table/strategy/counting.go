package strategy

import (
	"encoding/json"
	"math"
	"strconv"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
)

// From a shoe that lasts, a move is valued by the very cards that its player had not seen.

const (
	// tie is far below any real difference between two values, and above their rounding.
	tie = 1e-9
	// worthTelling is the least share of the bet for which a player who followed the chart hears of a better move.
	worthTelling = 0.01
)

// unseenIn gives the cards that are neither gone nor face up, the hole card among them. It reports false once the round has used up the shoe.
func unseenIn(record table.Record, round *table.Round) (shoe, bool) {
	gone := record.Gone
	gone[round.Dealer().Cards[0]]++
	for _, bet := range record.Bets {
		seat, _ := round.Seat(bet.Seat)
		for _, hand := range seat.Hands {
			for _, card := range hand.Cards {
				gone[card]++
			}
		}
	}
	s := fullShoe(record.Rules.Decks)
	for card, copies := range gone {
		s.left[table.Card(card).Value()] -= int(copies)
		s.size -= int(copies)
	}
	return s, s.size > 0 && record.Rules.CheckGone(gone) == nil
}

// outlasts reports whether a hand and then the dealer can draw all that they ever might.
func (s shoe) outlasts(h hand) bool {
	points := 0
	for value := ace; value <= ten; value++ {
		points += value * (s.left[value] + h.holds(value))
	}
	return points >= twentyOne+lowestStand
}

// recount values the open moves afresh, at a seat that holds that many hands.
func (m matchup) recount(unseen shoe, seatHands int, o open) matchup {
	best := newDuel(m.rules, m.up, unseen.with(m.hand)).bestLine()
	m.unseen, m.values = unseen, best.values(m.hand, o)
	if o[split] {
		pair := best.splitter(best.choose, m.hand.pair())
		m.values[split] = pair.value(2)
		for limit := 3; limit <= m.rules.MaxHands-seatHands+1; limit++ {
			m.values[split] = max(m.values[split], pair.value(limit))
		}
	}
	playedOn := best.playedOn(m.hand)
	for i := range m.values {
		m.values[i] /= playedOn
	}
	m.dealerBusts = best.dealer.finals(m.hand)[dealerBust] / playedOn
	return m
}

// departure finds a move that beats the chart's and is worth a word: the one played or, if that was the chart's, a clearly better one.
func (m matchup) departure(o open) (better move, found bool) {
	if m.played != m.best {
		return m.played, m.lead(m.played) > tie
	}
	better = m.values.ranking().first(o)
	return better, m.lead(better) >= worthTelling
}

// whyDepart explains a departure. It names the player's own cards if they would give most
// of the lead off a full shoe too, and otherwise the rank that did most to tip it.
func (m matchup) whyDepart(better move, usual matchup, seatHands int) phrase.Sentence {
	if usual.lead(better) > m.lead(better)/2 {
		return departOnHand(m.fact)
	}
	value := m.tippedBy(better, seatHands)
	say := departOnMany
	if m.unseen.surplus(value) < 0 {
		say = departOnFew
	}
	return say(func(name string) any {
		switch name {
		case "rank":
			return cardValues(value)
		case "left":
			return m.unseen.left[value]
		case "usual":
			return json.Number(strconv.FormatFloat(float64(m.unseen.left[value])-m.unseen.surplus(value), 'f', 1, 64))
		}
		return m.fact(name)
	})
}

// tippedBy weighs each rank's surplus by what one more of it, and not of an average card, would add to the better move's lead.
func (m matchup) tippedBy(better move, seatHands int) (rank int) {
	var both open
	both[better], both[m.best] = true, true
	var leads byValue[float64]
	deck, mean := fullShoe(1), 0.0
	for value := ace; value <= ten; value++ {
		leads[value] = m.recount(m.unseen.with(one(value)), seatHands, both).lead(better)
		mean += deck.chance(value) * leads[value]
	}
	most := math.Inf(-1)
	for value := ace; value <= ten; value++ {
		if part := (leads[value] - mean) * m.unseen.surplus(value); part > most {
			rank, most = value, part
		}
	}
	return rank
}

// surplus is how many more of a value there are than its share in a full shoe would make.
func (s shoe) surplus(value int) float64 {
	return float64(s.left[value]) - fullShoe(1).chance(value)*float64(s.size)
}

func whyInsure(unseen shoe) phrase.Sentence { return insureOnTens(matchup{unseen: unseen}.fact) }

// trueCount is the Hi-Lo count of all that was seen, for each deck that was not.
func (s shoe) trueCount() signed {
	running := s.left[ten] + s.left[ace]
	for value := 2; value <= 6; value++ {
		running -= s.left[value]
	}
	return signed(rounded(float64(running*table.DeckSize)/float64(s.size), 10))
}
