package sandbox

import (
	"crypto/sha256"
	"strings"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// Two tens are the only deal that makes a hard 20, and they are a pair to whoever can split them.
const hardTwenty, twoTens = "hard 20|", "pairs T|"

// AllIn reports whether the hand that [Practice] finds is in that cell only for a player with no chips beyond the bet.
func AllIn(cell string) bool { return strings.HasPrefix(cell, hardTwenty) }

// Practice finds a seed whose honest shuffle deals one seat a hand from a cell
// of the chart, with no blackjack for the dealer. The search starts from the
// given seed. It reports false for a cell that no deal begins with.
func Practice(solution *strategy.Solution, decks int, cell string, from table.Seed) (table.Seed, bool) {
	wanted, ok := solution.Drill(strings.Replace(cell, hardTwenty, twoTens, 1), from)
	for seed := from; ok; {
		if opensWith(table.Shuffle(seed, decks), wanted) {
			return seed, true
		}
		next := sha256.Sum256(seed[:])
		seed = table.Seed(next[:len(seed)])
	}
	return table.Seed{}, false
}

// opensWith goes by value alone, which about one seed in 2,200 passes at worst with six decks.
func opensWith(shoe table.Shoe, wanted []table.Card) bool {
	for _, card := range wanted {
		if shoe.Draw().Value() != card.Value() {
			return false
		}
	}
	return table.CountOf([]table.Card{wanted[1], shoe.Draw()}).Total() != 21
}
