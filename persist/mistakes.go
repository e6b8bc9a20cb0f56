package persist

import (
	"cmp"
	"math"
	"slices"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// Weakness is a player's lifetime of mistakes in one cell of one rule set's chart.
type Weakness struct {
	RuleSet string  `json:"rule_set"`
	Cell    string  `json:"cell"`
	Times   int     `json:"times"`
	Cost    float64 `json:"cost"`
	// Played and Best are from the latest of them.
	Played table.Move `json:"played"`
	Best   table.Move `json:"best"`
}

// learn counts a round's decisions. Weaknesses have a bucket of their own, so
// that a round without mistakes reads and writes none.
func (s *Stats) learn(tx *bolt.Tx, player, ruleSet string, verdict strategy.Verdict) error {
	s.Decisions += verdict.Decisions
	for _, mistake := range verdict.Mistakes {
		s.Mistakes++
		s.MistakeCost += mistake.Cost
		key := []byte(player + ruleSet + " " + mistake.Cell)
		before, _, err := get[Weakness](tx, mistakesBucket, key)
		if err != nil {
			return err
		}
		err = put(tx, mistakesBucket, key, Weakness{
			RuleSet: ruleSet, Cell: mistake.Cell, Times: before.Times + 1, Cost: before.Cost + mistake.Cost,
			Played: mistake.Played, Best: mistake.Best,
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Weaknesses returns the cells where the player has gone wrong, the most costly first.
func (p *Player) Weaknesses() ([]Weakness, error) {
	var all []Weakness
	err := p.store.db.View(func(tx *bolt.Tx) error {
		for _, key := range keysOf(tx.Bucket(mistakesBucket), p.id, math.MaxInt) {
			weakness, _, err := get[Weakness](tx, mistakesBucket, key)
			if err != nil {
				return err
			}
			all = append(all, weakness)
		}
		return nil
	})
	slices.SortStableFunc(all, func(a, b Weakness) int { return cmp.Compare(b.Cost, a.Cost) })
	return all, err
}
