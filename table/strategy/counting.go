package strategy

import (
	"encoding/json"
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

// unseenIn is what is neither gone nor face up, so it has the hole card. It is false once the round has used up the shoe.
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
func (m mistake) recount(unseen shoe, seatHands int, o open) mistake {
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

// departure is the move to tell of that beats the chart's: the one played, or one that a player of the chart's missed.
func (m mistake) departure(o open) (better move, found bool) {
	if m.played != m.best {
		return m.played, -m.loss() > tie
	}
	better = m.values.ranking().first(o)
	return better, m.values[better]-m.values[m.best] >= worthTelling
}

// whyDepart sets the cards unseen beside those of a fresh shoe.
func (m mistake) whyDepart(better move, usual mistake) phrase.Sentence {
	say := departOnTens
	if hitOrStand := better <= hit && m.best <= hit; hitOrStand && usual.hitBusts() > 0 {
		say = departOnBusts
	}
	return say(func(name string) any {
		switch name {
		case "usual_busts":
			return usual.fact("busts")
		case "usual_dealer_busts":
			return usual.fact("dealer_busts")
		case "usual_tens":
			return usual.fact("tens")
		}
		return m.fact(name)
	})
}

func whyInsure(unseen shoe) phrase.Sentence { return insureOnTens(mistake{unseen: unseen}.fact) }

// trueCount is the Hi-Lo count of all that was seen, for each deck that was not.
func (s shoe) trueCount() json.Number {
	running := s.left[ten] + s.left[ace]
	for value := 2; value <= 6; value++ {
		running -= s.left[value]
	}
	return json.Number(strconv.FormatFloat(float64(running*table.DeckSize)/float64(s.size), 'f', 1, 64))
}
