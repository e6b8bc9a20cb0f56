package tournament

import (
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/looks"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/lobby/internal/directing"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table/tourney"
)

// progress is a saved tournament, or nil, with the tables of its stage. It is replaced, never changed in place.
type progress struct {
	*persist.Tournament
	hubs []*hub.Hub
}

// instructTables brings each table into line with what the host has ordered.
func (t *progress) instructTables() (err error) {
	for _, h := range t.hubs {
		switch heat, _ := h.Heat(); {
		case err != nil || h.Ended():
		case t.Ending && !heat.Over:
			err = h.EndHeat()
		case h.Summary().Paused != t.Paused:
			err = h.Change(wire.TableChange{Paused: &t.Paused})
		}
	}
	return err
}

func (t *progress) heats() (heats []tourney.Heat, done bool) {
	done = true
	for _, h := range t.hubs {
		heat, over := h.Heat()
		heats, done = append(heats, heat), done && over
	}
	return heats, done
}

func statusOf(t *persist.Tournament) wire.Status {
	switch {
	case t == nil:
		return wire.None
	case t.Stage == 0:
		return wire.Entering
	case len(t.Tables) > 0:
		return wire.Running
	}
	return wire.Finished
}

// Status is how far the tournament has come.
func (d *Director) Status() wire.Status { return statusOf(d.latest.Load().Tournament) }

// View shows the tournament. It waits for no table.
func (d *Director) View() wire.Tournament {
	t := d.latest.Load()
	if t.Tournament == nil {
		return wire.Tournament{Status: wire.None}
	}
	shown := wire.Tournament{
		Status: statusOf(t.Tournament), Name: t.Name, NamePhrase: t.NamePhrase,
		Rules: t.RuleSet, House: wire.HouseOf(t.RuleSet, t.Rules), RuleValues: t.Rules,
		Chips: t.Chips, Hands: t.Hands, Stage: t.Stage, Paused: t.Paused, Looks: d.looksOf(t.Entrants),
		FinishedMS: directing.MillisecondsSince(t.Finished, time.Now()),
	}
	for _, entrant := range t.Entrants {
		shown.Entrants = append(shown.Entrants, names.ShowEntrant(entrant))
	}
	for _, placing := range t.Placed {
		placing.Entrant = names.ShowEntrant(placing.Entrant)
		shown.Placed = append(shown.Placed, placing)
	}
	heats, _ := t.heats()
	for i, heat := range heats {
		summary := t.hubs[i].Summary()
		shown.Tables = append(shown.Tables, wire.TournamentTable{
			Code: summary.Code, Name: summary.Name, NamePhrase: summary.NamePhrase, Heat: *names.ShowHeat(heat),
		})
	}
	return shown
}

// looksOf reads the players' own, so that a change shows at once.
func (d *Director) looksOf(entrants []tourney.Entrant) map[string]wire.Look {
	all := map[string]wire.Look{}
	for _, entrant := range entrants {
		var chosen persist.Look
		if player, err := d.config.Store.Player(entrant.Player); err == nil {
			chosen = player.Profile().Look
			player.Release()
		}
		all[entrant.Player] = looks.Shown(wire.Look(chosen), entrant.Player)
	}
	return all
}
