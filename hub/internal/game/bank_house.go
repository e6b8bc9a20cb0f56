package game

import "github.com/blackjack/blackjack/table"

// houseChips is the purse of a bot that plays for nothing, and can afford anything.
type houseChips struct{}

func (houseChips) free() int            { return table.Unlimited }
func (houseChips) hold(int) (int, bool) { return table.Unlimited, true }
func (houseChips) restake(int) bool     { return true }
func (houseChips) settle(int)           {}
