package game

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/internal/names"
)

// admit returns the player's member, a new one if need be.
func (g *Game) admit(player Player) *member {
	m := g.seating.members[player.ID]
	if m == nil {
		m = &member{Player: player, shownName: names.Shown(player.Name, player.ID), bot: IsBot(player.ID), purse: g.bank.purseOf(player)}
		g.seating.members[player.ID] = m
	}
	g.learnName(m, player.Name)
	g.learnLook(m, player.Look)
	return m
}

func (g *Game) learnName(m *member, name string) {
	if name == m.Name {
		return
	}
	m.Name, m.shownName, g.seating.labelled = name, names.Shown(name, m.ID), false
	if g.seating.sitsOrWaits(m) {
		g.touchSaved() // A visitor has no record to keep it.
	}
}

func (e Arrived) apply(g *Game, _ time.Time) error {
	m := g.admit(e.Player)
	if !m.present() && g.seating.count(m) > 0 {
		g.touch()
	}
	m.viewers, m.absentSince, g.visited = append(m.viewers, viewer{number: e.Viewer}), time.Time{}, true
	return nil
}

func (e Departed) apply(g *Game, now time.Time) error {
	m := g.seating.members[e.Player]
	if m == nil {
		return nil
	}
	m.viewers = slices.DeleteFunc(m.viewers, func(v viewer) bool { return v.number == e.Viewer })
	if !m.present() && g.seating.sitsOrWaits(m) {
		m.absentSince = now
		m.stepBack(now)
		g.touch()
	}
	g.seating.tidy(m)
	return nil
}

func (e PlayersChanged) apply(g *Game, _ time.Time) error {
	for _, player := range e.Players {
		if m := g.seating.members[player.ID]; m != nil {
			g.learnName(m, player.Name)
			g.learnLook(m, player.Look)
		}
	}
	g.touch()
	return nil
}

// stepAside lets a player study without being waited for, dealt in unawares or counted as idle.
func (g *Game) stepAside(m *member, on bool, now time.Time) {
	if g.seating.count(m) == 0 || g.format.terms().fixedSeats {
		return
	}
	g.touch()
	if !on {
		m.stepBack(now)
		return
	}
	m.asideUntil = now.Add(asideLimit)
	if !m.ready {
		g.returnBets(m)
	}
}

// goodbye gives up at once what a reload would keep, unless the player has another viewer here.
func (g *Game) goodbye(m *member) {
	if len(m.viewers) > 1 || g.format.terms().fixedSeats {
		return
	}
	g.leaveLine(m)
	if !m.ready {
		g.returnBets(m)
	}
}
