// Package looks holds the colours, emblems and reactions that players choose from. Clients draw them.
package looks

import (
	"hash/crc32"
	"slices"
	"strings"

	"github.com/blackjack/blackjack/hub/wire"
)

// Records hold colours and emblems by name, so none is ever taken away.
var (
	Colours   = strings.Fields("red orange yellow lime teal sky blue violet pink silver")
	Emblems   = strings.Fields("star moon sun bolt crown flame drop leaf anchor key bell fish gem rocket paw note")
	Reactions = strings.Fields("thumbs_up clap laugh wow cry luck")
)

// Shown is the look that a player goes by. One who has none yet gets what their ID always gives.
func Shown(own wire.Look, playerID string) wire.Look {
	if own != (wire.Look{}) {
		return own
	}
	return Apart(playerID, nil)
}

// Apart is the look that an ID gives, moved on until none of a table's others has its colour or its emblem.
func Apart(playerID string, others []wire.Look) wire.Look {
	n := int(crc32.ChecksumIEEE([]byte(playerID)) >> 11) // The lower bits make the friendly name.
	return wire.Look{
		Colour: firstFree(Colours, n, others, func(look wire.Look) string { return look.Colour }),
		Emblem: firstFree(Emblems, n/len(Colours), others, func(look wire.Look) string { return look.Emblem }),
	}
}

// firstFree ends, since there are more choices than seats.
func firstFree(choices []string, from int, others []wire.Look, part func(wire.Look) string) string {
	for i := from; ; i++ {
		if choice := choices[i%len(choices)]; !slices.ContainsFunc(others, func(other wire.Look) bool { return part(other) == choice }) {
			return choice
		}
	}
}

// Check says why a look cannot be chosen, if it cannot.
func Check(look wire.Look) error {
	switch {
	case !slices.Contains(Colours, look.Colour):
		return wire.Refuse(wire.BadLook, "look.unknown_colour", "There is no such colour. Choose from {colours}.", strings.Join(Colours, ", "))
	case !slices.Contains(Emblems, look.Emblem):
		return wire.Refuse(wire.BadLook, "look.unknown_emblem", "There is no such emblem. Choose from {emblems}.", strings.Join(Emblems, ", "))
	}
	return nil
}

// CheckReaction says the same of a reaction.
func CheckReaction(reaction string) error {
	if !slices.Contains(Reactions, reaction) {
		return wire.Refuse(wire.BadReaction, "reaction.unknown", "There is no such reaction. Choose from {reactions}.", strings.Join(Reactions, ", "))
	}
	return nil
}
