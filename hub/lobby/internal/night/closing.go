package night

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/lobby/internal/directing"
	"github.com/blackjack/blackjack/persist"
)

// lastLook leaves the night's last hand on the screens before the podium.
const lastLook = 6 * time.Second

// watchLastHands ends the night once every table has been finished for a last look.
func (d *Director) watchLastHands(e *evening) {
	unfinished := func(t floorTable) bool { return t.playing || !t.over && len(t.guests) > 0 }
	switch {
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
	if err := directing.CloseTables(e.hubs...); err != nil {
		return err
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
