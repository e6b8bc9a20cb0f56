package hub

import (
	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tourney"
)

// What the tournament's director sees of its tables, and can ask of them.

// Heat is how a tournament's table stands, as saved, and whether no hand of it is left to settle. It never waits for the goroutine.
func (h *Hub) Heat() (heat tourney.Heat, done bool) {
	view := h.view.Load()
	return *view.Heat, view.Heat.Over && view.Shared.Phase == table.Betting
}

// RenameEntrant changes the name that a player has at a tournament's table.
func (h *Hub) RenameEntrant(playerID, name string) error {
	return h.submit(game.EntrantRenamed{Player: playerID, Name: name})
}

// EndHeat stops a tournament's table once any dealt hand is settled.
func (h *Hub) EndHeat() error { return h.submit(game.Closing{}) }

func (h *Hub) signalHeatOver(view *game.View) {
	if view.Heat != nil && view.Heat.Over {
		signal(h.config.HeatOver)
	}
}
