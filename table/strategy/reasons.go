package strategy

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/blackjack/blackjack/table/phrase"
)

// reason is one of the coach's sentences, waiting for its facts.
type reason func(fact func(name string) any) phrase.Sentence

// reasons holds every one by its key. Histories store the keys and the names
// of the facts, so a reason stays here even if the coach stops giving it.
var reasons = map[string]reason{}

func newReason(key, english string) reason {
	reasons[key] = func(fact func(string) any) phrase.Sentence { return phrase.Fill(key, english, fact) }
	return reasons[key]
}

// Explain gives the [Decision.Why] of a [Decision.WhyPhrase], and nothing for a phrase that is not the coach's.
func Explain(why phrase.Phrase) string {
	say, known := reasons[why.Key]
	args, _ := why.Args.MarshalJSON()
	var facts map[string]json.Number
	if !known || json.Unmarshal(args, &facts) != nil {
		return ""
	}
	return say(func(name string) any {
		switch value, _ := facts[name].Float64(); name {
		case "up", "card":
			return cardValue(value)
		case "rank":
			return cardValues(value)
		case "true_count":
			return signed(value)
		}
		return facts[name]
	}).English
}

// cardValue travels as a number, and reads in English as "an ace" or "a 6".
type cardValue int

func (v cardValue) String() string {
	switch v {
	case ace:
		return "an ace"
	case 8:
		return "an 8"
	default:
		return fmt.Sprintf("a %d", int(v))
	}
}

// cardValues is the same in the plural.
type cardValues int

func (v cardValues) String() string {
	switch v {
	case ace:
		return "aces"
	case ten:
		return "tens"
	default:
		return fmt.Sprintf("%ds", int(v))
	}
}

// signed reads as a counter writes it: +1.5, −0.3 or 0.
type signed float64

func (n signed) String() string {
	if n == 0 {
		return "0"
	}
	return strings.Replace(fmt.Sprintf("%+.1f", float64(n)), "-", "−", 1)
}

// Against insurance.
var (
	noInsurance            = newReason("coach.no_insurance", "Insurance must win 1 time in 3 to break even, and the dealer has blackjack only {dealer_blackjack}% of the time.")
	noInsuranceOnBlackjack = newReason("coach.no_insurance_on_blackjack", "Even with your blackjack, insurance must win 1 time in 3 to break even, and it wins only {dealer_blackjack}%.")
)

// For playing on, and not surrendering.
var (
	playOnBreaksEven = newReason("coach.play_on_breaks_even", "Surrender gives up half your bet, but this hand about breaks even against {up}.")
	playOnWins       = newReason("coach.play_on_wins", "Surrender gives up half your bet, but this hand makes money on average against {up}.")
	playOnLosesLess  = newReason("coach.play_on_loses_less", "Playing on against {up} loses {loss}% of your bet on average, less than the {surrender_loss}% that surrender costs.")
)

// For surrendering.
var (
	surrenderNotStand  = newReason("coach.surrender_not_stand", "Standing here loses {loss}% of your bet on average, more than the {surrender_loss}% that giving up costs.")
	surrenderNotHit    = newReason("coach.surrender_not_hit", "Hitting here loses {loss}% of your bet on average, more than the {surrender_loss}% that giving up costs.")
	surrenderNotDouble = newReason("coach.surrender_not_double", "Doubling here loses {loss}% of your bet on average, more than the {surrender_loss}% that giving up costs.")
	surrenderNotSplit  = newReason("coach.surrender_not_split", "Splitting here loses {loss}% of your bet on average, more than the {surrender_loss}% that giving up costs.")
)

// Against splitting.
var (
	noSplitFives     = newReason("coach.no_split_fives", "A pair of 5s is a 10, a strong total to draw to, while each 5 alone is a weak start.")
	noSplitAhead     = newReason("coach.no_split_ahead", "Your {total} is already ahead against {up}, and earns more than two hands that start from {start}.")
	noSplitUnchecked = newReason("coach.no_split_unchecked", "The dealer has not looked for blackjack, has one {dealer_blackjack}% of the time, and would take both split bets.")
	noSplitLoses     = newReason("coach.no_split_loses", "Hands that start from {card} lose on average against {up}, and splitting puts a second bet on them.")
	noSplitEarnsLess = newReason("coach.no_split_earns_less", "Against {up}, one hand of {total} earns more than two hands that each start from {card}.")
)

// For splitting.
var (
	splitLowAces        = newReason("coach.split_low_aces", "Doubled aces count only 1 each at this table, while each split ace starts a hand from 11.")
	splitAces           = newReason("coach.split_aces", "Two aces together are only 2 or 12, but apart each starts from 11, and any ten makes it 21.")
	splitEightsNotStand = newReason("coach.split_eights_not_stand", "Standing on 16 wins only if the dealer busts ({dealer_busts}% from {up}), and two hands from 8 do better.")
	splitEightsNotHit   = newReason("coach.split_eights_not_hit", "16 is a weak total that a card busts {busts}% of the time, and two hands from 8 do better.")
	splitDoubleBusts    = newReason("coach.split_double_busts", "Doubling {total} busts {busts}% of the time, while a split puts the same chips on two fresh hands.")
	splitDrawsFreely    = newReason("coach.split_draws_freely", "Doubling {total} gets only one card, while a split puts the same chips on two hands that can draw freely.")
	splitLooksSafe      = newReason("coach.split_looks_safe", "{total} looks safe, but two hands that each start from {start} do better on average against {up}.")
	splitWeakDealer     = newReason("coach.split_weak_dealer", "The dealer busts {dealer_busts}% of the time from {up}, so two hands from {start} do better than one {total}.")
	splitPoorTotal      = newReason("coach.split_poor_total", "{total} is a poor total against {up}, and two hands that each start from {start} do better.")
)

// Against doubling.
var (
	noDoubleLowAce     = newReason("coach.no_double_low_ace", "A doubled ace counts only 1 at this table, so your soft {total} becomes {doubled} with just one card to come.")
	noDoubleBusts      = newReason("coach.no_double_busts", "Doubling {total} puts twice the bet on one card that busts you {busts}% of the time.")
	noDoubleGoodEnough = newReason("coach.no_double_good_enough", "Soft {total} is good enough against {up}, and doubling forces a card that often makes it worse.")
	noDoubleUnchecked  = newReason("coach.no_double_unchecked", "The dealer has not looked for blackjack, has one {dealer_blackjack}% of the time, and would take the whole doubled bet.")
	noDoubleSoftLoses  = newReason("coach.no_double_soft_loses", "With only one more card, soft {total} loses more often than it wins against {up}, so keep the bet small.")
	noDoubleHardLoses  = newReason("coach.no_double_hard_loses", "With only one more card, your {total} loses more often than it wins against {up}, so keep the bet small.")
	noDoubleOneCard    = newReason("coach.no_double_one_card", "Doubling allows only one card, and against {up} the freedom to draw again is worth more.")
)

// For doubling.
var (
	doubleSoftFavourite = newReason("coach.double_soft_favourite", "One card cannot bust soft {total} and makes you the favourite against {up}, so it pays to double the bet.")
	doubleHardFavourite = newReason("coach.double_hard_favourite", "One card cannot bust your {total} and makes you the favourite against {up}, so it pays to double the bet.")
	doubleSoft          = newReason("coach.double_soft", "One card cannot bust a soft hand, and the dealer busts {dealer_busts}% of the time from {up}, so bet more.")
	doubleHard          = newReason("coach.double_hard", "One card turns {total} into 19 or more {improves}% of the time, so it pays to bet more against {up}.")
)

// For hitting.
var (
	hitSoftWeak     = newReason("coach.hit_soft_weak", "Soft {total} is weaker than it looks against {up}, and one card cannot bust a soft hand.")
	hitSoftSafe     = newReason("coach.hit_soft_safe", "One card cannot bust soft {total}, and standing wins only if the dealer busts.")
	hitHardSafe     = newReason("coach.hit_hard_safe", "One card cannot bust your {total}, and standing wins only if the dealer busts.")
	hitWeakDealer   = newReason("coach.hit_weak_dealer", "A card busts {total} only {busts}% of the time, and standing loses unless the dealer busts ({dealer_busts}% from {up}).")
	hitStrongDealer = newReason("coach.hit_strong_dealer", "Standing on {total} wins only if the dealer busts, which happens just {dealer_busts}% of the time from {up}.")
)

// Against hitting.
var (
	standSoft       = newReason("coach.stand_soft", "Soft {total} is good enough against {up}, and another card lowers it {lowers}% of the time.")
	standWeakDealer = newReason("coach.stand_weak_dealer", "A card busts {total} about {busts}% of the time, so leave the risk to the dealer, who busts {dealer_busts}% from {up}.")
	standHard       = newReason("coach.stand_hard", "A card busts {total} about {busts}% of the time, and too few cards improve it to be worth that risk.")
)

// For a flashcard that leaves no choice.
var onlyMove = newReason("coach.only_move", "These rules let you neither stand on {total} nor double it, and one card cannot bust it.")

// For leaving the chart, where the shoe lasts.
var (
	departOnHand = newReason("coach.depart_on_hand", "The chart is for an average {total}, and the very cards that you held tip it the other way.")
	departOnMany = newReason("coach.depart_on_many", "At a true count of {true_count}, what tipped it most was plenty of {rank}: {left} of the {unseen} cards unseen, where {usual} is usual.")
	departOnFew  = newReason("coach.depart_on_few", "At a true count of {true_count}, what tipped it most was a lack of {rank}: {left} of the {unseen} cards unseen, where {usual} is usual.")
	insureOnTens = newReason("coach.insure_on_tens",
		"At a true count of {true_count}, {ten_cards} of the {unseen} cards unseen were tens, and insurance pays once that is over 1 in 3.")
)
