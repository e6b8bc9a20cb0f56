package game

import (
	"cmp"
	"time"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table/phrase"
)

// A table's clocks can be set within these, in seconds.
const shortestClock, longestClock = 5, 600

var pausedByHost = phrase.New("pause.by_host", "The host has paused the table.")

func (e SettingsChanged) apply(g *Game, now time.Time) error {
	next, err := g.settings.with(e.Change)
	if err != nil {
		return err
	}
	if g.settings.Paused && !next.Paused {
		g.seating.restartIdleClocks(now)
	}
	g.settings = next
	g.touchSaved()
	return nil
}

func (s Settings) with(change wire.TableChange) (Settings, error) {
	if change.Name != nil {
		name, err := names.Clean(*change.Name)
		if err != nil {
			return s, err
		}
		if name != s.Name {
			s.Name, s.NamePhrase = name, phrase.Phrase{}
		}
	}
	for _, seconds := range []*int{change.TurnSeconds, change.BetSeconds} {
		if seconds != nil && (*seconds < shortestClock || *seconds > longestClock) {
			return s, wire.Refuse(wire.BadMessage, "table.bad_clock", "A clock runs from {min} to {max} seconds.", shortestClock, longestClock)
		}
	}
	setIfGiven(&s.Paused, change.Paused)
	setIfGiven(&s.Locked, change.Locked)
	setIfGiven(&s.TurnSeconds, change.TurnSeconds)
	setIfGiven(&s.BetSeconds, change.BetSeconds)
	return s, nil
}

func setIfGiven[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

func (Closing) apply(g *Game, _ time.Time) error {
	g.settings.Paused, g.coach.due = false, time.Time{}
	g.format.close(g)
	g.touchSaved()
	return nil
}

// Overview is the table as the host sees it, and the name of each person who is there, by player ID.
func (g *Game) Overview(now time.Time) (table wire.ConsoleTable, people map[string]string) {
	table = wire.ConsoleTable{Table: g.View(now).Table(), TurnSeconds: int(g.turnTime().Seconds()), BetSeconds: int(g.betTime().Seconds())}
	people = map[string]string{}
	for id, m := range g.seating.members {
		if !m.bot {
			people[id] = cmp.Or(g.seating.labelOf(m), m.shownName)
		}
	}
	return table, people
}
