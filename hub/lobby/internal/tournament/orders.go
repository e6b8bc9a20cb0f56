package tournament

import (
	"cmp"
	"slices"
	"strings"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table/phrase"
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

// Open takes entries for a new tournament, replacing one that has finished.
func (d *Director) Open(request wire.NewTournament) error {
	t, err := plan(request)
	if err != nil {
		return err
	}
	return d.replace(t, wire.None, wire.Finished)
}

// Clear cancels a tournament that has not started, or takes down a podium.
func (d *Director) Clear() error {
	return d.replace(nil, wire.None, wire.Entering, wire.Finished)
}

func plan(request wire.NewTournament) (t *persist.Tournament, err error) {
	t = &persist.Tournament{RuleSet: cmp.Or(request.Rules, "classic")}
	t.Chips, t.Hands = *cmp.Or(request.Chips, new(tourney.DefaultChips)), *cmp.Or(request.Hands, new(tourney.DefaultHands))
	if t.Rules, err = wire.RulesOf(t.RuleSet, request.House); err != nil {
		return nil, err
	}
	if _, asked := request.House["jackpot"]; asked && t.Rules.Jackpot {
		return nil, wire.Refuse(wire.BadTournament, "tournament.no_jackpot", "A tournament has no jackpot.")
	}
	t.Rules.Jackpot = false
	switch {
	case t.Chips < t.Rules.MinBet || t.Chips > maxChips:
		return nil, wire.Refuse(wire.BadTournament, "tournament.stack_range",
			"A stack is from the minimum bet, {min}, to {max} chips.", t.Rules.MinBet, maxChips)
	case t.Hands < 1 || t.Hands > maxHands:
		return nil, wire.Refuse(wire.BadTournament, "tournament.hands_range", "A stage has from 1 to {max} hands.", maxHands)
	case strings.TrimSpace(request.Name) == "":
		name := phrase.New("tournament.default_name", "Tournament")
		t.Name, t.NamePhrase = name.English, name.Phrase
	default:
		t.Name, err = names.Clean(request.Name)
	}
	return t, err
}

func (d *Director) replace(t *persist.Tournament, from ...wire.Status) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !slices.Contains(from, d.Status()) {
		return wire.Refuse(wire.BadTournament, "tournament.under_way", "A tournament is under way. End it first.")
	}
	return d.save(t)
}

func (d *Director) save(t *persist.Tournament) error {
	if err := d.config.Store.SaveTournament(t, nil, nil); err != nil {
		return wire.Refuse(wire.Unavailable, "tournament.not_saved", "The server cannot save just now, so nothing was changed.")
	}
	select {
	case d.wake <- struct{}{}:
	default:
	}
	return d.publish(t)
}

// edit lets change work on a copy, which takes effect once it is saved. If change reports true, the first stage begins.
func (d *Director) edit(change func(*persist.Tournament) (start bool, err error)) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	old := d.latest.Load().Tournament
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

// Change applies the host's orders. If it returns an error, nothing has changed.
func (d *Director) Change(change wire.TournamentChange) error {
	return d.edit(func(t *persist.Tournament) (bool, error) {
		if err := changeEntrants(t, change); err != nil {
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
