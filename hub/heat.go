package hub

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table/tourney"
)

// What the lobby's director sees of a tournament's table, and can ask of any.

// Heat is how a tournament's table stands, as saved, and whether no hand of it is left to settle. It never waits for the goroutine.
func (h *Hub) Heat() (heat tourney.Heat, done bool) {
	latest := h.heat.Load()
	return latest.heat, latest.heat.Over && !latest.dealt
}

type heatReport struct {
	heat  tourney.Heat
	dealt bool
}

func (h *Hub) reportHeat() {
	heat := h.game.table.Heat
	if heat == nil {
		return
	}
	h.heat.Store(&heatReport{*heat, h.game.round != nil})
	if heat.Over {
		signal(h.config.HeatOver)
	}
}

// signal never waits: one signal that is still unread stands for all.
func signal(to chan<- struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

// RenameEntrant changes the name that a player has at a tournament's table.
func (h *Hub) RenameEntrant(playerID, name string) error {
	return h.control(func(time.Time) error {
		g := h.game
		g.table.Heat = new(g.table.Heat.Renamed(playerID, name))
		g.showHeat()
		g.touchSaved()
		return nil
	})
}

// EndHeat stops a tournament's table once any dealt hand is settled.
func (h *Hub) EndHeat() error {
	return h.control(func(time.Time) error {
		h.game.endHeat()
		return nil
	})
}

// Announce tells everyone at the table how far the server's tournament has come. It never waits for the goroutine.
func (h *Hub) Announce(status wire.Status) {
	if status == wire.None {
		status = ""
	}
	if told, _ := h.tournament.Swap(status).(wire.Status); told != status {
		signal(h.announced)
	}
}

// ReturnBets gives back those players' undealt bets, confirmed or not. It is one
// step, since returning one player's could set off the deal of another's.
func (h *Hub) ReturnBets(playerIDs []string) {
	h.tell(func(time.Time) {
		for _, m := range h.game.seating.people() {
			if slices.Contains(playerIDs, m.player.ID()) {
				h.game.returnBets(m)
			}
		}
	})
}
