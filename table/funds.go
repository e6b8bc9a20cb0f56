package table

import "slices"

// Funds lists, for each of a player's plays in the order of [Record.Moves], the chips that they had for the round beyond their bets, spent or not.
// The last figure stands for all later plays, so there is only one unless chips came or went in mid-round.
// It is nil if they could afford every way of playing their cards, and so tells no more of a balance than a replay needs.
func (rec Record) Funds(player string, settled Result) []int {
	enough := rec.mostToAdd(player, settled)
	had, costs := map[int]int{}, map[int]int{} // by the index of each of the player's plays
	spent := 0
	for at, play := range rec.Plays {
		bet := rec.Bets[slices.IndexFunc(rec.Bets, func(bet Bet) bool { return bet.Seat == play.Seat })]
		if bet.Player == player {
			had[at], costs[at] = spent+min(play.Funds, enough-spent), play.Cost(bet.Amount)
			spent += costs[at]
		}
	}
	var funds []int
	spent = 0
	for _, at := range rec.inTurn() {
		if chips, theirs := had[at]; theirs {
			// A seat that acted early must still afford its play when a replay comes to it late.
			spent += costs[at]
			funds = append(funds, max(chips, spent))
		}
	}
	if len(funds) == 0 || slices.Min(funds) == enough {
		return nil
	}
	for len(funds) > 1 && funds[len(funds)-1] == funds[len(funds)-2] {
		funds = funds[:len(funds)-1]
	}
	return funds
}

// mostToAdd is what it would cost a player to insure, split and double wherever their deal might allow it.
func (rec Record) mostToAdd(player string, settled Result) (chips int) {
	for i, bet := range rec.Bets {
		if bet.Player != player {
			continue
		}
		hands, played := 1, settled.Seats[i].Hands
		if first := played[0].Cards; len(played) > 1 || first[0].Value() == first[1].Value() {
			hands = rec.Rules.MaxHands
		}
		chips += (2*hands - 1) * bet.Amount
		if settled.Dealer.Cards[0].isAce() {
			_, insurance := rec.Rules.InsuranceRange(bet.Amount)
			chips += insurance
		}
	}
	return chips
}
