package strategy

import (
	"fmt"
	"math"

	"github.com/blackjack/blackjack/table"
)

func whyDecline(chance float64, hasBlackjack bool) string {
	if hasBlackjack {
		return fmt.Sprintf("Even with your blackjack, insurance must win 1 time in 3 to break even, and it wins only %s.", percent(chance))
	}
	return fmt.Sprintf("Insurance must win 1 time in 3 to break even, and the dealer has blackjack only %s of the time.", percent(chance))
}

func (m mistake) why() string {
	switch {
	case m.played == surrender:
		return m.whyPlayOn()
	case m.best == surrender:
		return m.whySurrender()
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

func (m mistake) whyPlayOn() string {
	if math.Abs(m.values[m.best]) < 0.01 {
		return fmt.Sprintf("Surrender gives up half your bet, but this hand about breaks even against %s.", m.upCard())
	}
	if m.values[m.best] > 0 {
		return fmt.Sprintf("Surrender gives up half your bet, but this hand makes money on average against %s.", m.upCard())
	}
	mine, theirs := percents(-m.values[m.best], -m.values[surrender])
	return fmt.Sprintf("Playing on against %s loses %s of your bet on average, less than the %s that surrender costs.", m.upCard(), mine, theirs)
}

func (m mistake) whySurrender() string {
	mine, theirs := percents(-m.values[m.played], -m.values[surrender])
	doing := [moveCount]string{stand: "Standing", hit: "Hitting", double: "Doubling", split: "Splitting"}[m.played]
	return fmt.Sprintf("%s here loses %s of your bet on average, more than the %s that giving up costs.", doing, mine, theirs)
}

func (m mistake) whyNotSplit() string {
	card := m.hand.pair()
	switch {
	case card == 5:
		return "A pair of 5s is a 10, a strong total to draw to, while each 5 alone is a weak start."
	case m.best == stand && m.values[stand] > 0 && m.count.Total() >= 18:
		return fmt.Sprintf("Your %d is already ahead against %s, and earns more than two hands that start from %d.", m.count.Total(), m.upCard(), card)
	case m.unchecked() && (card == ace || card == 8):
		return m.notLooked("both split bets")
	case m.values[split] < 0:
		return fmt.Sprintf("Hands that start from %s lose on average against %s, and splitting puts a second bet on them.", named(card), m.upCard())
	default:
		return fmt.Sprintf("Against %s, one hand of %d earns more than two hands that each start from %s.", m.upCard(), m.count.Total(), named(card))
	}
}

func (m mistake) whySplit() string {
	card, total := m.hand.pair(), m.count.Total()
	switch {
	case card == ace && m.played == double && m.rules.DoubledAcesLow:
		return "Doubled aces count only 1 each at this table, while each split ace starts a hand from 11."
	case card == ace:
		return "Two aces together are only 2 or 12, but apart each starts from 11, and any ten makes it 21."
	case card == 8 && m.played == stand:
		return fmt.Sprintf("Standing on 16 wins only if the dealer busts (%s from %s), and two hands from 8 do better.", percent(m.dealerBusts), m.upCard())
	case card == 8 && m.played == hit:
		return fmt.Sprintf("16 is a weak total that a card busts %s of the time, and two hands from 8 do better.", percent(m.hitBusts()))
	case m.played == double && m.hitBusts() > 0:
		return fmt.Sprintf("Doubling %d busts %s of the time, while a split puts the same chips on two fresh hands.", total, percent(m.hitBusts()))
	case m.played == double:
		return fmt.Sprintf("Doubling %d gets only one card, while a split puts the same chips on two hands that can draw freely.", total)
	case total > lowestStand && m.played == stand:
		return fmt.Sprintf("%d looks safe, but two hands that each start from %d do better on average against %s.", total, card, m.upCard())
	case m.weakDealer():
		return fmt.Sprintf("The dealer busts %s of the time from %s, so two hands from %d do better than one %d.", percent(m.dealerBusts), m.upCard(), card, total)
	default:
		return fmt.Sprintf("%d is a poor total against %s, and two hands that each start from %d do better.", total, m.upCard(), card)
	}
}

func (m mistake) whyNotDouble() string {
	total := m.count.Total()
	switch {
	case m.count.Soft() && m.rules.DoubledAcesLow:
		return fmt.Sprintf("A doubled ace counts only 1 at this table, so your soft %d becomes %d with just one card to come.", total, m.rules.Doubled(m.count).Total())
	case m.hitBusts() > 0:
		return fmt.Sprintf("Doubling %d puts twice the bet on one card that busts you %s of the time.", total, percent(m.hitBusts()))
	case m.best == stand:
		return fmt.Sprintf("%s is good enough against %s, and doubling forces a card that often makes it worse.", m.title(), m.upCard())
	case m.unchecked() && total == 11:
		return m.notLooked("the whole doubled bet")
	case m.values[double] < 0:
		return fmt.Sprintf("With only one more card, %s loses more often than it wins against %s, so keep the bet small.", m.name(), m.upCard())
	default:
		return fmt.Sprintf("Doubling allows only one card, and against %s the freedom to draw again is worth more.", m.upCard())
	}
}

func (m mistake) whyDouble() string {
	switch {
	case m.played == stand && m.count.Total() < lowestStand:
		return fmt.Sprintf("One card cannot bust %s and makes you the favourite against %s, so it pays to double the bet.", m.name(), m.upCard())
	case m.count.Soft():
		return fmt.Sprintf("One card cannot bust a soft hand, and the dealer busts %s of the time from %s, so bet more.", percent(m.dealerBusts), m.upCard())
	default:
		good := m.nextCard(func(count table.Count) bool { return !count.Bust() && count.Total() >= 19 })
		return fmt.Sprintf("One card turns %d into 19 or more %s of the time, so it pays to bet more against %s.", m.count.Total(), percent(good), m.upCard())
	}
}

func (m mistake) whyHit() string {
	total := m.count.Total()
	switch {
	case m.count.Soft() && total >= lowestStand:
		return fmt.Sprintf("%s is weaker than it looks against %s, and one card cannot bust a soft hand.", m.title(), m.upCard())
	case m.hitBusts() == 0 && total < lowestStand:
		return fmt.Sprintf("One card cannot bust %s, and standing wins only if the dealer busts.", m.name())
	case m.weakDealer():
		return fmt.Sprintf("A card busts %d only %s of the time, and standing loses unless the dealer busts (%s from %s).", total, percent(m.hitBusts()), percent(m.dealerBusts), m.upCard())
	default:
		return fmt.Sprintf("Standing on %d wins only if the dealer busts, which happens just %s of the time from %s.", total, percent(m.dealerBusts), m.upCard())
	}
}

func (m mistake) whyStand() string {
	total := m.count.Total()
	switch {
	case m.count.Soft():
		worse := m.nextCard(func(count table.Count) bool { return count.Total() < total })
		return fmt.Sprintf("%s is good enough against %s, and another card lowers it %s of the time.", m.title(), m.upCard(), percent(worse))
	case total < lowestStand && m.weakDealer():
		return fmt.Sprintf("A card busts %d about %s of the time, so leave the risk to the dealer, who busts %s from %s.", total, percent(m.hitBusts()), percent(m.dealerBusts), m.upCard())
	default:
		return fmt.Sprintf("A card busts %d about %s of the time, and too few cards improve it to be worth that risk.", total, percent(m.hitBusts()))
	}
}

// unchecked reports whether the dealer may still turn out to hold a blackjack.
func (m mistake) unchecked() bool { return !m.rules.Looks(m.up) && m.unseen.blackjackUnder(m.up) > 0 }

func (m mistake) notLooked(stakes string) string {
	return fmt.Sprintf("The dealer has not looked for blackjack, has one %s of the time, and would take %s.", percent(m.unseen.blackjackUnder(m.up)), stakes)
}

// weakDealer reports whether the up card busts more than one time in three.
func (m mistake) weakDealer() bool { return m.dealerBusts > 1.0/3 }

func (m mistake) hitBusts() float64 { return m.nextCard(table.Count.Bust) }

// nextCard is the chance that one more card makes such a hand.
func (m mistake) nextCard(such func(table.Count) bool) float64 {
	chance := 0.0
	for value := ace; value <= ten; value++ {
		if such(m.count.Plus(value)) {
			chance += m.unseen.chance(value)
		}
	}
	return chance
}

func (m mistake) upCard() string { return named(m.up) }

func (m mistake) name() string {
	if m.count.Soft() {
		return fmt.Sprintf("soft %d", m.count.Total())
	}
	return fmt.Sprintf("your %d", m.count.Total())
}

// title names a soft hand at the start of a sentence.
func (m mistake) title() string { return fmt.Sprintf("Soft %d", m.count.Total()) }

func named(value int) string {
	switch value {
	case ace:
		return "an ace"
	case 8:
		return "an 8"
	default:
		return fmt.Sprintf("a %d", value)
	}
}

func percent(chance float64) string { return fmt.Sprintf("%.0f%%", 100*chance) }

// percents writes two shares with enough decimals to tell them apart.
func percents(a, b float64) (string, string) {
	decimals := 0
	for steps := 100.0; decimals < 4 && math.Round(a*steps) == math.Round(b*steps); steps *= 10 {
		decimals++
	}
	return fmt.Sprintf("%.*f%%", decimals, 100*a), fmt.Sprintf("%.*f%%", decimals, 100*b)
}
