package party

import (
	"errors"
	"slices"

	"github.com/blackjack/blackjack/hub/internal/holds"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table/phrase"
)

// sayWhereStaked names the tables in the refusal of a player who has chips at stake. Other errors stay as they are.
func sayWhereStaked(err error, player *persist.Player, tables Tables) error {
	if !errors.Is(err, persist.ErrChipsAtStake) {
		return err
	}
	var names []any
	for _, held := range slices.Concat(holds.List(player.Holds()), holds.List(player.NightPurse().Holds())) {
		if table, err := tables.Find(held.Table); err == nil {
			names = append(names, nameOf(table.Summary()))
		}
	}
	if len(names) == 0 {
		return wire.Refuse(wire.ChipsAtStake, "record.chips_at_stake",
			"You have chips at stake at a table. Finish that round or clear the bet first.")
	}
	return wire.Refuse(wire.ChipsAtStake, "record.chips_at_stake_at",
		"You have chips at stake at {tables}. Finish that round or clear the bet first.", joined(names))
}

// nameOf is a table's name as a sentence's argument: the typed text, or the phrase of one that was made up.
func nameOf(table wire.Table) any {
	if table.NamePhrase.Key == "" {
		return table.Name
	}
	return phrase.Sentence{Phrase: table.NamePhrase, English: table.Name}
}

func joined(names []any) any {
	if len(names) == 1 {
		return names[0]
	}
	return phrase.New("record.table_and_more", "{table} and {more}", names[0], joined(names[1:]))
}
