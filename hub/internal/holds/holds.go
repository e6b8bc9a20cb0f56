// Package holds shows a player where their chips are at stake.
package holds

import (
	"cmp"
	"slices"

	"github.com/blackjack/blackjack/hub/wire"
)

// List puts chips by table code into the order of the codes.
func List(byTable map[string]int) (list []wire.Held) {
	for code, chips := range byTable {
		list = append(list, wire.Held{Table: code, Chips: chips})
	}
	slices.SortFunc(list, func(a, b wire.Held) int { return cmp.Compare(a.Table, b.Table) })
	return list
}
