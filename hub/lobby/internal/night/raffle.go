package night

import (
	"math/rand/v2"
	"slices"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// DrawRaffle draws one more winner from the guests of a finished night. Each chip that they finished with is a ticket.
func (d *Director) DrawRaffle() error {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.edit(func(n *persist.CasinoNight) error {
		if !n.Over {
			return wire.Refuse(wire.BadNight, "night.raffle_too_soon", "The raffle is drawn once the night has finished.")
		}
		holders := slices.DeleteFunc(slices.Clone(n.Guests), func(guest persist.NightGuest) bool {
			return guest.Chips == 0 || slices.Contains(n.Raffle, guest.Player) || !d.lobby.MayVisit(guest.Player, "")
		})
		if len(holders) == 0 {
			return wire.Refuse(wire.BadNight, "night.raffle_empty", "Nobody with chips is left to draw.")
		}
		n.Raffle = append(slices.Clip(n.Raffle), drawTicket(holders, rand.IntN))
		return nil
	})
}

func drawTicket(holders []persist.NightGuest, below func(int) int) (playerID string) {
	tickets := 0
	for _, guest := range holders {
		tickets += guest.Chips
	}
	ticket, at := below(tickets), 0
	for ; ticket >= holders[at].Chips; at++ {
		ticket -= holders[at].Chips
	}
	return holders[at].Player
}
