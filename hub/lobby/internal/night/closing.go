package night

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// lastLook leaves the night's last hand on the screens before the podium.
const lastLook = 6 * time.Second

func (d *Director) watchLastHands(e *evening) {
	switch unfinished := func(s spot) bool { return s.playing || !s.over && len(s.guests) > 0 }; {
	case e.Paused || slices.ContainsFunc(e.floor(), unfinished):
		d.overAt = time.Time{}
	case d.overAt.IsZero():
		d.overAt = time.Now()
	case time.Since(d.overAt) >= lastLook:
		if d.edit(func(n *persist.CasinoNight) error { n.Ending = true; return nil }) == nil {
			d.direct()
		}
	}
}

// finish plays out and settles any round, and then swaps the tables and the stacks for the final standings.
func (d *Director) finish() error {
	e := d.latest.Load()
	for _, h := range e.hubs {
		if !h.Ended() {
			if err := h.Close(); err != nil {
				return err
			}
		}
	}
	n := *e.CasinoNight
	n.Guests, n.Tables, n.Over, n.Finished = e.records(d.lobby), nil, true, time.Now().UTC()
	if err := d.config.Store.FinishNight(n, e.Tables, e.guests); err != nil {
		return err
	}
	err := d.publish(evening{CasinoNight: &n})
	d.lobby.Drop(e.Tables...)
	for _, guest := range e.guests {
		guest.Release()
	}
	d.config.Log.Info("night finished", "guests", len(n.Guests))
	return err
}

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
