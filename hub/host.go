package hub

import (
	"cmp"
	"time"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
)

const (
	hostPauseMessage = "The host has paused the table."

	shortestClock = 5
	longestClock  = 600
)

var errStopped = wire.Errorf(wire.UnknownTable, "That table has closed.")

// control runs act on the table's goroutine, and returns once its effect is shown or on its way to the disk.
func (h *Hub) control(act func(now time.Time) error) error {
	answer := make(chan error, 1)
	select {
	case h.inbox <- event{act: act, answer: answer}:
		return <-answer
	case <-h.done:
		return errStopped
	}
}

// tell is control for what cannot be refused. A table that has stopped has nothing left to do it to.
func (h *Hub) tell(act func(now time.Time)) {
	_ = h.control(func(now time.Time) error {
		act(now)
		return nil
	})
}

// Overview returns the table as the host sees it, and the name of each person who is there, by player ID.
func (h *Hub) Overview() (table wire.ConsoleTable, people map[string]string, err error) {
	err = h.control(func(time.Time) error {
		g := h.game
		table = wire.ConsoleTable{Table: g.summary(), TurnSeconds: int(g.turnTime().Seconds()), BetSeconds: int(g.betTime().Seconds())}
		people = map[string]string{}
		g.seating.relabel()
		for _, m := range g.seating.members {
			if !m.bot {
				people[m.player.ID()] = cmp.Or(m.label, m.name)
			}
		}
		return nil
	})
	return table, people, err
}

// Change applies the host's settings. If it returns an error, nothing has changed.
func (h *Hub) Change(change wire.TableChange) error {
	if change.Name != nil {
		name, err := names.Clean(*change.Name)
		if err != nil {
			return err
		}
		change.Name = &name
	}
	for _, seconds := range []*int{change.TurnSeconds, change.BetSeconds} {
		if seconds != nil && (*seconds < shortestClock || *seconds > longestClock) {
			return wire.Errorf(wire.BadMessage, "A clock runs from %d to %d seconds.", shortestClock, longestClock)
		}
	}
	return h.control(func(now time.Time) error {
		g := h.game
		if g.table.Paused && change.Paused != nil && !*change.Paused {
			g.seating.restartIdleClocks(now)
		}
		setIfGiven(&g.table.Name, change.Name)
		setIfGiven(&g.table.Paused, change.Paused)
		setIfGiven(&g.table.Locked, change.Locked)
		setIfGiven(&g.table.TurnSeconds, change.TurnSeconds)
		setIfGiven(&g.table.BetSeconds, change.BetSeconds)
		g.touchSaved()
		return nil
	})
}

func setIfGiven[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}
