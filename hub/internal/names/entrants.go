package names

import (
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table/tourney"
)

// ShowEntrant says whether an entrant's name was made up, which a tournament does not store.
func ShowEntrant(entrant tourney.Entrant) tourney.Entrant {
	entrant.Unnamed = MadeUp(entrant.Name, entrant.Player)
	return entrant
}

// ShowHeat is [wire.NewHeat] with that said of each player.
func ShowHeat(heat tourney.Heat) *wire.Heat {
	shown := wire.NewHeat(heat)
	for i, standing := range shown.Standings {
		shown.Standings[i].Entrant = ShowEntrant(standing.Entrant)
	}
	return shown
}
