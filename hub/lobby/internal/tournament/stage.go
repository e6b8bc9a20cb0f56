package tournament

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/lobby/internal/directing"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
	"github.com/blackjack/blackjack/table/tourney"
)

func (d *Director) endStage(t *progress, heats []tourney.Heat) error {
	through, placed := tourney.Outcome(heats)
	if t.Ending {
		through, placed = nil, tourney.AsItStands(heats)
	}
	if err := directing.CloseTables(t.hubs...); err != nil {
		return err
	}
	for i := range placed {
		placed[i].Finish.Stage = t.Stage
	}
	next := *t.Tournament
	next.Placed = slices.Concat(placed, t.Placed)
	return d.beginStage(next, through)
}

// beginStage swaps the tables of the last stage for those of the next. With no players, the tournament has finished.
func (d *Director) beginStage(t persist.Tournament, players []tourney.Entrant) error {
	ended := t.Tables
	opened, err := d.planStage(&t, players)
	if err == nil && len(opened) == 0 {
		t.Finished = time.Now().UTC()
		err = d.saveFinished(&t, ended)
	} else if err == nil {
		err = d.config.Store.SaveTournament(&t, opened, ended)
	}
	if err != nil {
		d.lobby.Drop(t.Tables...)
		return err
	}
	for _, saved := range opened {
		if err := d.lobby.Start(saved); err != nil {
			return err // The server is stopping.
		}
	}
	d.lobby.Drop(ended...)
	d.returnBets(players)
	d.config.Log.Info("tournament moved on", "stage", t.Stage, "players", len(players))
	return d.publish(&t)
}

// returnBets gives entrants their own undealt bets back, before they hear of the stage and leave their tables one by one.
func (d *Director) returnBets(entrants []tourney.Entrant) {
	staked := map[string][]string{}
	for _, entrant := range entrants {
		player, err := d.config.Store.Player(entrant.Player)
		if err != nil {
			continue // A player with a bet is in memory, and needs no reading.
		}
		for code := range player.Holds() {
			staked[code] = append(staked[code], entrant.Player)
		}
		player.Release()
	}
	for code, playerIDs := range staked {
		if h, found := d.lobby.Find(code); found {
			h.ReturnBets(playerIDs)
		}
	}
}

func (d *Director) planStage(t *persist.Tournament, players []tourney.Entrant) (tables []persist.Table, err error) {
	t.Tables = nil
	if len(players) > 0 {
		t.Stage++
	}
	draw := hub.NewSecret()
	for i, heat := range tourney.Draw(t.Format, players, table.Seed(draw[:len(table.Seed{})])) {
		name := phrase.New("table.heat", "Table {number}", i+1)
		if heat.Final() {
			name = phrase.New("table.final", "Final table")
		}
		saved := persist.Table{
			Name: name.English, NamePhrase: name.Phrase, RuleSet: t.RuleSet, Rules: t.Rules, Owner: Owner,
			Round: 1, Secret: hub.NewSecret(), Heat: &heat,
		}
		for _, s := range heat.Stacks {
			seat := persist.Seat{Seat: s.Seat, Player: s.Player}
			if !names.MadeUp(s.Name, s.Player) {
				seat.Name = s.Name // A visitor gets this as the name that they chose.
			}
			saved.Seats = append(saved.Seats, seat)
		}
		if saved.Code, err = d.lobby.Reserve(Owner); err != nil {
			return nil, err
		}
		tables, t.Tables = append(tables, saved), append(t.Tables, saved.Code)
	}
	return tables, nil
}
