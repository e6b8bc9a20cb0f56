package tournament

import (
	"cmp"
	"slices"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table/tourney"
)

// Enter adds a player, or changes the name that they entered under. In a full field they replace a bot.
func (d *Director) Enter(playerID, name string) error {
	return d.edit(func(t *persist.Tournament) (bool, error) {
		if err := withdraw(t, playerID); err != nil {
			return false, err
		}
		if bot := slices.IndexFunc(t.Entrants, isBot); bot >= 0 && len(t.Entrants) == tourney.MaxPlayers {
			t.Entrants = slices.Delete(t.Entrants, bot, bot+1)
		}
		return false, enter(t, tourney.Entrant{Player: playerID, Name: name})
	})
}

// Entered reports whether a player is in a tournament that has not finished.
func (d *Director) Entered(playerID string) bool {
	t := d.latest.Load().Tournament
	return t != nil && statusOf(t) != wire.Finished && slices.ContainsFunc(t.Entrants, func(e tourney.Entrant) bool { return e.Player == playerID })
}

// RenameEntrant changes a player's name throughout the tournament, if they are or were in it.
func (d *Director) RenameEntrant(playerID, name string) error {
	if d.latest.Load().Tournament == nil {
		return nil
	}
	return d.edit(func(t *persist.Tournament) (_ bool, err error) {
		at := slices.IndexFunc(t.Entrants, func(e tourney.Entrant) bool { return e.Player == playerID })
		if at < 0 {
			return false, nil
		}
		name = distinctName(name, slices.Concat(t.Entrants[:at], t.Entrants[at+1:]))
		t.Entrants[at].Name, t.Placed = name, slices.Clone(t.Placed)
		if at := slices.IndexFunc(t.Placed, func(p tourney.Placing) bool { return p.Player == playerID }); at >= 0 {
			t.Placed[at].Name = name
		}
		for _, h := range d.latest.Load().hubs {
			err = cmp.Or(err, h.RenameEntrant(playerID, name))
		}
		return false, err
	})
}

// Withdraw takes a player out before the start.
func (d *Director) Withdraw(playerID string) error {
	return d.edit(func(t *persist.Tournament) (bool, error) { return false, withdraw(t, playerID) })
}

// changeEntrants takes out whom the host names, and brings the bots to the number asked for.
func changeEntrants(t *persist.Tournament, change wire.TournamentChange) (err error) {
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

func isBot(e tourney.Entrant) bool { return e.Bot }

func enter(t *persist.Tournament, entrant tourney.Entrant) error {
	if len(t.Entrants) == tourney.MaxPlayers {
		return wire.Refuse(wire.BadTournament, "tournament.full", "The tournament is full: it takes {max} players.", tourney.MaxPlayers)
	}
	entrant.Name = distinctName(entrant.Name, t.Entrants)
	t.Entrants = append(t.Entrants, entrant)
	return nil
}

func distinctName(name string, others []tourney.Entrant) string {
	var taken []string
	for _, other := range others {
		taken = append(taken, names.Skeleton(other.Name))
	}
	name, _ = names.Apart(name, names.Skeleton(name), taken)
	return name
}

func withdraw(t *persist.Tournament, playerID string) error {
	if t.Stage > 0 {
		return errStarted
	}
	t.Entrants = slices.DeleteFunc(t.Entrants, func(e tourney.Entrant) bool { return e.Player == playerID })
	return nil
}
