package strategy

import (
	"encoding/json"
	"math"
	"strconv"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
)

func whyDecline(chance float64, hasBlackjack bool) phrase.Sentence {
	say := noInsurance
	if hasBlackjack {
		say = noInsuranceOnBlackjack
	}
	share, _ := percents(chance, 1.0/3)
	return say(func(string) any { return share })
}

func (m matchup) why() phrase.Sentence { return m.reason()(m.fact) }

func (m matchup) reason() reason {
	switch {
	case m.played == surrender:
		return m.whyPlayOn()
	case m.best == surrender:
		return [...]reason{stand: surrenderNotStand, hit: surrenderNotHit, double: surrenderNotDouble, split: surrenderNotSplit}[m.played]
	case m.played == split:
		return m.whyNotSplit()
	case m.best == split:
		return m.whySplit()
	case m.played == double:
		return m.whyNotDouble()
	case m.best == double:
		return m.whyDouble()
	case m.best == hit:
		return m.whyHit()
	default:
		return m.whyStand()
	}
}

func (m matchup) whyPlayOn() reason {
	switch {
	case math.Abs(m.values[m.best]) < 0.01:
		return playOnBreaksEven
	case m.values[m.best] > 0:
		return playOnWins
	default:
		return playOnLosesLess
	}
}

func (m matchup) whyNotSplit() reason {
	switch card := m.hand.pair(); {
	case card == 5:
		return noSplitFives
	case m.best == stand && m.values[stand] > 0 && m.count.Total() >= 18:
		return noSplitAhead
	case m.unchecked() && (card == ace || card == 8):
		return noSplitUnchecked
	case m.values[split] < 0:
		return noSplitLoses
	default:
		return noSplitEarnsLess
	}
}

func (m matchup) whySplit() reason {
	switch card := m.hand.pair(); {
	case card == ace && m.played == double && m.rules.DoubledAcesLow:
		return splitLowAces
	case card == ace:
		return splitAces
	case card == 8 && m.played == stand:
		return splitEightsNotStand
	case card == 8 && m.played == hit:
		return splitEightsNotHit
	case m.played == double && m.hitBusts() > 0:
		return splitDoubleBusts
	case m.played == double:
		return splitDrawsFreely
	case m.count.Total() > lowestStand && m.played == stand:
		return splitLooksSafe
	case m.weakDealer():
		return splitWeakDealer
	default:
		return splitPoorTotal
	}
}

func (m matchup) whyNotDouble() reason {
	switch {
	case m.count.Soft() && m.rules.DoubledAcesLow:
		return noDoubleLowAce
	case m.hitBusts() > 0:
		return noDoubleBusts
	case m.best == stand:
		return noDoubleGoodEnough
	case m.unchecked() && m.count.Total() == 11:
		return noDoubleUnchecked
	case m.values[double] < 0:
		return m.softOrHard(noDoubleSoftLoses, noDoubleHardLoses)
	default:
		return noDoubleOneCard
	}
}

func (m matchup) whyDouble() reason {
	// No card takes a hard 8 to 19 but an ace.
	if m.played == stand && m.count.Total() < lowestStand || m.count.Total() <= 8 {
		return m.softOrHard(doubleSoftFavourite, doubleHardFavourite)
	}
	return m.softOrHard(doubleSoft, doubleHard)
}

func (m matchup) whyHit() reason {
	switch total := m.count.Total(); {
	case m.count.Soft() && total >= lowestStand:
		return hitSoftWeak
	case m.hitBusts() == 0 && total < lowestStand:
		return m.softOrHard(hitSoftSafe, hitHardSafe)
	case m.weakDealer():
		return hitWeakDealer
	default:
		return hitStrongDealer
	}
}

func (m matchup) whyStand() reason {
	switch {
	case m.count.Soft():
		return standSoft
	case m.count.Total() < lowestStand && m.weakDealer():
		return standWeakDealer
	default:
		return standHard
	}
}

func (m matchup) softOrHard(soft, hard reason) reason {
	if m.count.Soft() {
		return soft
	}
	return hard
}

// fact is the value of a placeholder in a reason.
func (m matchup) fact(name string) any {
	switch name {
	case "up":
		return cardValue(m.up)
	case "card":
		return cardValue(m.hand.pair())
	case "start":
		return m.hand.pair()
	case "total":
		return m.count.Total()
	case "doubled":
		return m.rules.Doubled(m.count).Total()
	case "busts":
		return percent(m.hitBusts(), 0)
	case "improves":
		return percent(m.nextCard(func(count table.Count) bool { return !count.Bust() && count.Total() >= 19 }), 0)
	case "lowers":
		return percent(m.nextCard(func(count table.Count) bool { return count.Total() < m.count.Total() }), 0)
	case "ten_cards":
		return m.unseen.left[ten]
	case "unseen":
		return m.unseen.size
	case "true_count":
		return m.unseen.trueCount()
	case "dealer_busts":
		return percent(m.dealerBusts, 0)
	case "dealer_blackjack":
		return percent(m.unseen.blackjackUnder(m.up), 0)
	case "loss":
		playing, _ := m.losses()
		return playing
	case "surrender_loss":
		_, surrendering := m.losses()
		return surrendering
	}
	panic("the coach knows no fact called " + name)
}

// losses compares surrender with the other move, whichever of the two was played.
func (m matchup) losses() (playing, surrendering json.Number) {
	other := m.played
	if other == surrender {
		other = m.best
	}
	return percents(-m.values[other], -m.values[surrender])
}

// unchecked reports whether the dealer may still turn out to hold a blackjack.
func (m matchup) unchecked() bool { return !m.rules.Looks(m.up) && m.unseen.blackjackUnder(m.up) > 0 }

// weakDealer reports whether the up card busts more than one time in three.
func (m matchup) weakDealer() bool { return m.dealerBusts > 1.0/3 }

func (m matchup) hitBusts() float64 { return m.nextCard(table.Count.Bust) }

// nextCard is the chance that one more card makes such a hand.
func (m matchup) nextCard(such func(table.Count) bool) float64 {
	chance := 0.0
	for value := ace; value <= ten; value++ {
		if such(m.count.Plus(value)) {
			chance += m.unseen.chance(value)
		}
	}
	return chance
}

// percent is a number as written, so that 50.0 keeps its decimal in a history.
func percent(share float64, decimals int) json.Number {
	return json.Number(strconv.FormatFloat(100*share, 'f', decimals, 64))
}

// percents writes two shares with enough decimals to tell them apart.
func percents(a, b float64) (json.Number, json.Number) {
	decimals := 0
	for steps := 100.0; decimals < 4 && math.Round(a*steps) == math.Round(b*steps); steps *= 10 {
		decimals++
	}
	return percent(a, decimals), percent(b, decimals)
}
