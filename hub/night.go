package hub

import (
	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/table"
)

// What the night's director sees of its tables, and can ask of them.

// Guests lists the people who sit or wait at a night's table, and whether a round is in play. It never waits for the goroutine.
func (h *Hub) Guests() (guests []game.Guest, playing bool) {
	view := h.view.Load()
	return view.Guests, view.Shared.Phase != table.Betting
}

// MoveOut gives up a guest's seats, but lets them play a dealt hand to its end first.
func (h *Hub) MoveOut(playerID string) error { return h.submit(game.MovedOut{Player: playerID}) }

// CallLastHands has a night's table play its last hands. Called again, it adds none.
func (h *Hub) CallLastHands() error { return h.submit(game.LastHandsCalled{}) }
