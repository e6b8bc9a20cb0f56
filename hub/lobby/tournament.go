package lobby

import (
	"cmp"
	"slices"
	"strings"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table/tourney"
)

const (
	maxChips = 100_000
	maxHands = 100
)

var (
	errNoTournament = wire.Refuse(wire.BadTournament, "tournament.none", "There is no tournament.")
	errStarted      = wire.Refuse(wire.BadTournament, "tournament.started", "The tournament has started.")
	errNotRunning   = wire.Refuse(wire.BadTournament, "tournament.not_running", "The tournament is not running.")
)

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

// Tournament shows the server's tournament. It waits for no table.
func (l *Lobby) Tournament() wire.Tournament {
	t := l.director.now.Load()
	if t.Tournament == nil {
		return wire.Tournament{Status: wire.None}
	}
	shown := wire.Tournament{
		Status: statusOf(t.Tournament), Name: t.Name, Rules: t.RuleSet, House: wire.HouseOf(t.RuleSet, t.Rules), RuleValues: t.Rules,
		Chips: t.Chips, Hands: t.Hands, Stage: t.Stage, Paused: t.Paused, Entrants: t.Entrants, Placed: t.Placed,
	}
	heats, _ := t.heats()
	for i, heat := range heats {
		summary := t.hubs[i].Summary()
		shown.Tables = append(shown.Tables, wire.TournamentTable{Code: summary.Code, Name: summary.Name, Heat: *wire.NewHeat(heat)})
	}
	return shown
}

// OpenTournament takes entries for a new tournament, in place of one that has finished.
func (l *Lobby) OpenTournament(request wire.NewTournament) error {
	t, err := planTournament(request)
	if err != nil {
		return err
	}
	return l.director.replace(t, wire.None, wire.Finished)
}

// ClearTournament cancels a tournament that has not started, or takes down a podium.
func (l *Lobby) ClearTournament() error {
	return l.director.replace(nil, wire.None, wire.Entering, wire.Finished)
}

func planTournament(request wire.NewTournament) (t *persist.Tournament, err error) {
	t = &persist.Tournament{Name: "Tournament", RuleSet: cmp.Or(request.Rules, "classic")}
	t.Chips, t.Hands = *cmp.Or(request.Chips, new(tourney.DefaultChips)), *cmp.Or(request.Hands, new(tourney.DefaultHands))
	if t.Rules, err = wire.RulesOf(t.RuleSet, request.House); err != nil {
		return nil, err
	}
	if _, asked := request.House["jackpot"]; asked && t.Rules.Jackpot {
		return nil, wire.Refuse(wire.BadTournament, "tournament.no_jackpot", "A tournament has no jackpot.")
	}
	switch t.Rules.Jackpot = false; {
	case t.Chips < t.Rules.MinBet || t.Chips > maxChips:
		return nil, wire.Refuse(wire.BadTournament, "tournament.stack_range",
			"A stack is from the minimum bet, {min}, to {max} chips.", t.Rules.MinBet, maxChips)
	case t.Hands < 1 || t.Hands > maxHands:
		return nil, wire.Refuse(wire.BadTournament, "tournament.hands_range", "A stage has from 1 to {max} hands.", maxHands)
	case strings.TrimSpace(request.Name) != "":
		t.Name, err = names.Clean(request.Name)
	}
	return t, err
}

func (d *director) replace(t *persist.Tournament, from ...wire.Status) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !slices.Contains(from, statusOf(d.now.Load().Tournament)) {
		return wire.Refuse(wire.BadTournament, "tournament.under_way", "A tournament is under way. End it first.")
	}
	return d.save(t)
}

func (d *director) save(t *persist.Tournament) error {
	if err := d.lobby.config.Store.SaveTournament(t, nil, nil); err != nil {
		return wire.Refuse(wire.Unavailable, "tournament.not_saved", "The server cannot save just now, so nothing was changed.")
	}
	select {
	case d.wake <- struct{}{}:
	default:
	}
	return d.adopt(t)
}

// edit lets change work on a copy, which takes effect once it is saved. If change reports true, the first stage begins.
func (d *director) edit(change func(*persist.Tournament) (start bool, err error)) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	old := d.now.Load().Tournament
	if old == nil {
		return errNoTournament
	}
	t := *old
	t.Entrants = slices.Clone(t.Entrants)
	switch start, err := change(&t); {
	case err != nil:
		return err
	case start:
		return d.beginStage(t, t.Entrants)
	}
	return d.save(&t)
}

// ChangeTournament applies the host's orders. If it returns an error, nothing has changed.
func (l *Lobby) ChangeTournament(change wire.TournamentChange) error {
	return l.director.edit(func(t *persist.Tournament) (bool, error) {
		if err := changeField(t, change); err != nil {
			return false, err
		}
		if (change.Paused != nil || change.Status == wire.Finished) && (statusOf(t) != wire.Running || t.Ending) {
			return false, errNotRunning
		}
		t.Paused = *cmp.Or(change.Paused, &t.Paused)
		switch change.Status {
		case "":
		case wire.Finished:
			t.Ending, t.Paused = true, false
		case wire.Running:
			return true, checkStart(t)
		default:
			return false, wire.Refuse(wire.BadTournament, "tournament.bad_status",
				"The status can be set to {running} or {finished}.", wire.Running, wire.Finished)
		}
		return false, nil
	})
}

func changeField(t *persist.Tournament, change wire.TournamentChange) (err error) {
	if change.Bots == nil && change.Remove == "" {
		return nil
	}
	if err := withdraw(t, change.Remove); err != nil || change.Bots == nil {
		return err
	}
	wanted := *change.Bots
	if wanted < 0 {
		return wire.Refuse(wire.BadTournament, "tournament.negative_bots", "There cannot be fewer than 0 bots.")
	}
	t.Entrants = slices.DeleteFunc(t.Entrants, func(e tourney.Entrant) bool {
		if e.Bot {
			wanted--
		}
		return e.Bot && wanted < 0
	})
	for ; wanted > 0 && err == nil; wanted-- {
		id := hub.NewBotID()
		err = enter(t, tourney.Entrant{Player: id, Name: names.Friendly(id), Bot: true})
	}
	return err
}

func checkStart(t *persist.Tournament) error {
	switch {
	case t.Stage > 0:
		return errStarted
	case len(t.Entrants) < tourney.MinPlayers:
		return wire.Refuse(wire.BadTournament, "tournament.too_few_players",
			"A tournament needs {min} players. Wait for guests, or add bots.", tourney.MinPlayers)
	}
	return nil
}
