package tabletest

import (
	"fmt"
	"math/rand/v2"

	"github.com/blackjack/blackjack/table"
)

// RandomRules is one of the named rule sets with every house rule drawn from a seed.
func RandomRules(seed uint64) table.Rules {
	random := rand.New(rand.NewPCG(seed, 7))
	oneOf := func(values ...any) string { return fmt.Sprint(values[random.IntN(len(values))]) }
	rules, err := table.Named(oneOf("classic", "jackpot"))
	if err == nil {
		rules, err = rules.With(map[string]string{
			"decks": oneOf(1, 2, 3, 4, 5, 6, 7, 8), "max_hands": oneOf(2, 3, 4), "blackjack_pays": oneOf("3:2", "6:5"),
			"peek": oneOf("ace_ten", "ace", "none"), "min_bet": oneOf(10, 30, 100), "max_bet": oneOf(100, 500, 5000),
			"hit_soft_17": oneOf(true, false), "double_after_split": oneOf(true, false),
			"surrender": oneOf(true, false), "jackpot": oneOf(true, false),
			"double_on": oneOf("any", "9-11", "10-11"), "resplit_aces": oneOf(true, false),
		})
	}
	if err != nil {
		panic(err)
	}
	return rules
}
