package strategy

// splitter values the splitting of one pair, with every hand played by one policy.
//
// A policy sees only its own hand, so the cards that other hands draw change
// nothing on average. All that matters is what resplitting reveals: how many
// second cards matched the pair and how many did not.
type splitter struct {
	*duel
	choose policy
	card   int
	known  map[int]splitHand
}

// splitHand is the value of one hand before its second card, in two parts: what
// comes from a second card that matches the pair, and what from any other.
type splitHand struct{ matched, unmatched float64 }

func (d *duel) splitter(choose policy, card int) *splitter {
	return &splitter{duel: d, choose: choose, card: card, known: map[int]splitHand{}}
}

// value splits the pair, and again whenever it can, into at most limit hands.
func (s *splitter) value(limit int) float64 {
	if s.card == ace && !s.rules.ResplitAces {
		limit = 2
	}
	return s.deal(limit, 2, 0)
}

// deal goes on from that many hands, of which some have an unmatched second card.
func (s *splitter) deal(limit, hands, unmatched int) float64 {
	if hands < limit && unmatched < hands {
		match := s.matchChance(hands, unmatched)
		net := 0.0
		if match < 1 {
			net += (1 - match) * s.deal(limit, hands, unmatched+1)
		}
		if match > 0 {
			net += match * s.deal(limit, hands+1, unmatched)
		}
		return net
	}
	net := 0.0
	if unmatched > 0 {
		each := s.hand(hands, unmatched-1).unmatched / (1 - s.matchChance(hands, unmatched-1))
		net += float64(unmatched) * each
	}
	if waiting := hands - unmatched; waiting > 0 {
		each := s.hand(hands, unmatched)
		net += float64(waiting) * (each.matched + each.unmatched)
	}
	return net
}

// matchChance is for a shoe that has lost that many cards of the pair's value, and of others.
func (s *splitter) matchChance(matching, others int) float64 {
	return float64(s.shoe.left[s.card]-matching) / float64(max(1, s.shoe.size-matching-others))
}

// hand values one hand from such a shoe. Removing an unseen card changes no
// value, and that card either matches or does not: so the case where it does
// not follows from the other two.
func (s *splitter) hand(matching, others int) splitHand {
	if others == 0 {
		return s.playOut(matching)
	}
	either, match := s.hand(matching, others-1), s.matchChance(matching, others-1)
	if match <= 0 || match >= 1 {
		return either
	}
	matched := s.hand(matching+1, others-1)
	return splitHand{
		matched:   (either.matched - match*matched.matched) / (1 - match),
		unmatched: (either.unmatched - match*matched.unmatched) / (1 - match),
	}
}

func (s *splitter) playOut(matching int) splitHand {
	result, known := s.known[matching]
	if known {
		return result
	}
	l := s.line(s.choose, one(s.card)*hand(matching-1))
	rest := s.shoe.without(l.aside.plus(s.card))
	for value := ace; value <= ten; value++ {
		if rest.left[value] == 0 {
			continue
		}
		var net float64
		if h := two(s.card, value); s.card == ace {
			net = l.value(h, stand)
		} else {
			net = l.played(h)
		}
		if value == s.card {
			result.matched += rest.chance(value) * net
		} else {
			result.unmatched += rest.chance(value) * net
		}
	}
	s.known[matching] = result
	return result
}
