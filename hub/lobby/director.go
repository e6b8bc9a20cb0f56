package lobby

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tourney"
)

const (
	tournamentOwner = "tournament"
	// stageBreak leaves a stage's last hand on the screens before its tables go.
	stageBreak = 8 * time.Second
	retryDelay = time.Second
)

// director moves a tournament from stage to stage. All that it does follows
// from what is saved, so after a crash it only has to look again.
type director struct {
	lobby *Lobby
	wake  chan struct{}
	// now is read without the lock, which is held across commits.
	now atomic.Pointer[standing]

	mu     sync.Mutex
	overAt time.Time // when the stage's last heat was seen to be over
}

// standing is a saved tournament, or nil, with the tables of its stage.
type standing struct {
	*persist.Tournament
	hubs []*hub.Hub
}

func (d *director) restore() error {
	saved, err := d.lobby.config.Store.Tournament()
	if err == nil {
		err = d.adopt(saved)
	}
	if err != nil {
		return fmt.Errorf("restore the tournament: %w", err)
	}
	return nil
}

func (d *director) adopt(t *persist.Tournament) error {
	next := &standing{Tournament: t}
	for i := 0; t != nil && i < len(t.Tables); i++ {
		h, found := d.lobby.hubOf(t.Tables[i])
		if !found || !h.Summary().Tournament {
			return fmt.Errorf("its table %s is missing", t.Tables[i])
		}
		next.hubs = append(next.hubs, h)
	}
	d.now.Store(next)
	for _, h := range d.lobby.All() {
		h.Announce(statusOf(t))
	}
	return nil
}

// status is None until the tournament has been restored.
func (d *director) status() wire.Status {
	if now := d.now.Load(); now != nil {
		return statusOf(now.Tournament)
	}
	return wire.None
}

func (d *director) run() {
	for {
		var again <-chan time.Time
		if wait := d.look(); wait > 0 {
			again = time.After(wait)
		}
		select {
		case <-d.lobby.quit:
			return
		case <-d.wake:
		case <-again:
		}
	}
}

// look does what is due, and returns how soon to look again unless woken, or 0 for never.
func (d *director) look() time.Duration {
	d.mu.Lock()
	defer d.mu.Unlock()
	t := d.now.Load()
	if len(t.hubs) == 0 {
		return 0
	}
	if err := t.instruct(); err != nil {
		return retryDelay
	}
	heats, done := t.heats()
	if !done || t.Paused {
		d.overAt = time.Time{}
		return 0
	}
	if d.overAt.IsZero() {
		d.overAt = time.Now()
	}
	if left := stageBreak - time.Since(d.overAt); left > 0 && !t.Ending {
		return left
	}
	if err := d.endStage(t, heats); err != nil {
		d.lobby.config.Log.Warn("the tournament cannot go on yet", "error", err)
		return retryDelay
	}
	d.overAt = time.Time{}
	return 0
}

// instruct brings each table into line with what the host has ordered.
func (t *standing) instruct() (err error) {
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

func (t *standing) heats() (heats []tourney.Heat, done bool) {
	done = true
	for _, h := range t.hubs {
		heat, over := h.Heat()
		heats, done = append(heats, heat), done && over
	}
	return heats, done
}

func (d *director) endStage(t *standing, heats []tourney.Heat) error {
	through, placed := tourney.Outcome(heats)
	if t.Ending {
		through, placed = nil, tourney.AsItStands(heats)
	}
	for _, h := range t.hubs {
		if !h.Ended() {
			if err := h.Close(); err != nil {
				return err
			}
		}
	}
	next := *t.Tournament
	next.Placed = slices.Concat(placed, t.Placed)
	return d.beginStage(next, through)
}

// beginStage swaps the tables of the last stage for those of the next. With no players, the tournament has finished.
func (d *director) beginStage(t persist.Tournament, players []tourney.Entrant) error {
	l, ended := d.lobby, t.Tables
	opened, err := d.planStage(&t, players)
	if err == nil {
		err = l.config.Store.SaveTournament(&t, opened, ended)
	}
	if err != nil {
		l.drop(t.Tables...)
		return err
	}
	for _, saved := range opened {
		if _, err := l.start(saved); err != nil {
			return err // The server is stopping.
		}
	}
	l.drop(ended...)
	l.returnBets(players)
	l.config.Log.Info("tournament moved on", "stage", t.Stage, "players", len(players))
	return d.adopt(&t)
}

// returnBets gives entrants their own undealt bets back, before they hear of the stage and leave their tables one by one.
func (l *Lobby) returnBets(entrants []tourney.Entrant) {
	staked := map[string][]string{}
	for _, entrant := range entrants {
		player, err := l.config.Store.Player(entrant.Player)
		if err != nil {
			continue // A player with a bet is in memory, and needs no reading.
		}
		for code := range player.Holds() {
			staked[code] = append(staked[code], entrant.Player)
		}
		player.Release()
	}
	for code, playerIDs := range staked {
		if h, found := l.hubOf(code); found {
			h.ReturnBets(playerIDs)
		}
	}
}

func (d *director) planStage(t *persist.Tournament, players []tourney.Entrant) (tables []persist.Table, err error) {
	if t.Tables = nil; len(players) > 0 {
		t.Stage++
	}
	draw := hub.NewSecret()
	for i, heat := range tourney.Draw(t.Format, players, table.Seed(draw[:len(table.Seed{})])) {
		saved := persist.Table{
			Name: fmt.Sprintf("Table %d", i+1), RuleSet: t.RuleSet, Rules: t.Rules, Owner: tournamentOwner,
			Round: 1, Secret: hub.NewSecret(), Heat: &heat,
		}
		if heat.Final() {
			saved.Name = "Final table"
		}
		for _, s := range heat.Stacks {
			saved.Seats = append(saved.Seats, persist.Seat{Seat: s.Seat, Player: s.Player, Name: s.Name})
		}
		if saved.Code, err = d.lobby.findRoom(tournamentOwner, true); err != nil {
			return nil, err
		}
		tables, t.Tables = append(tables, saved), append(t.Tables, saved.Code)
	}
	return tables, nil
}
