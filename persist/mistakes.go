package persist

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

// Weakness is a player's lifetime of one wrong move, made instead of one right
// move, in one cell of the chart for one table's rules.
type Weakness struct {
	RuleSet string      `json:"rule_set"`
	Rules   table.Rules `json:"rules"`
	Cell    string      `json:"cell"`
	Played  table.Move  `json:"played"`
	Best    table.Move  `json:"best"`
	Times   int         `json:"times"`
	Cost    float64     `json:"cost"`
}

func (w Weakness) key(player string) []byte {
	base, _ := table.Named(w.RuleSet) // Against an unknown one, every key differs.
	// A map prints in the order of its keys.
	return fmt.Appendf(nil, "%s%s %v %s %s %s", player, w.RuleSet, w.Rules.House(base), w.Cell, w.Played, w.Best)
}

// addVerdict counts a round's decisions. Weaknesses have a bucket of their own, so
// that a round without mistakes reads and writes none.
func (s *Stats) addVerdict(tx *bolt.Tx, round Round, posting Posting) error {
	s.EdgeCost += posting.EdgeCost
	s.Decisions += posting.Verdict.Decisions
	for _, mistake := range posting.Verdict.Mistakes {
		s.Mistakes++
		s.MistakeCost += mistake.Cost
		weakness := Weakness{RuleSet: round.RuleSet, Rules: round.Record.Rules, Cell: mistake.Cell, Played: mistake.Played, Best: mistake.Best}
		key := weakness.key(posting.Player.id)
		before, _, err := get[Weakness](tx, mistakesBucket, key)
		if err != nil {
			return err
		}
		weakness.Times, weakness.Cost = before.Times+1, before.Cost+mistake.Cost
		if err := put(tx, mistakesBucket, key, weakness); err != nil {
			return err
		}
	}
	return nil
}

// Weaknesses returns the ways that the player has gone wrong, the most costly first.
func (p *Player) Weaknesses() ([]Weakness, error) {
	var all []Weakness
	err := p.store.file.view(func(tx *bolt.Tx) error {
		for _, key := range weaknessKeys(tx, p.id) {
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

// weaknessKeys makes copies, since deleting under a cursor can skip keys.
func weaknessKeys(tx *bolt.Tx, player string) (keys [][]byte) {
	cursor, prefix := tx.Bucket(mistakesBucket).Cursor(), []byte(player)
	for key, _ := cursor.Seek(prefix); bytes.HasPrefix(key, prefix); key, _ = cursor.Next() {
		keys = append(keys, bytes.Clone(key))
	}
	return keys
}
