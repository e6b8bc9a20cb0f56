package lobby

import (
	"cmp"
	"slices"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table/tourney"
)

// Enter adds a player, or changes the name that they entered under. A bot gives up its place to them.
func (l *Lobby) Enter(playerID, name string) error {
	return l.director.edit(func(t *persist.Tournament) (bool, error) {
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
func (l *Lobby) Entered(playerID string) bool {
	t := l.director.now.Load().Tournament
	return t != nil && statusOf(t) != wire.Finished && slices.ContainsFunc(t.Entrants, func(e tourney.Entrant) bool { return e.Player == playerID })
}

// RenameEntrant changes a player's name throughout the tournament, if they are or were in it.
func (l *Lobby) RenameEntrant(playerID, name string) error {
	if l.director.now.Load().Tournament == nil {
		return nil
	}
	return l.director.edit(func(t *persist.Tournament) (_ bool, err error) {
		at := slices.IndexFunc(t.Entrants, func(e tourney.Entrant) bool { return e.Player == playerID })
		if at < 0 {
			return false, nil
		}
		name = apart(name, slices.Concat(t.Entrants[:at], t.Entrants[at+1:]))
		t.Entrants[at].Name, t.Placed = name, slices.Clone(t.Placed)
		if at := slices.IndexFunc(t.Placed, func(p tourney.Placing) bool { return p.Player == playerID }); at >= 0 {
			t.Placed[at].Name = name
		}
		for _, h := range l.director.now.Load().hubs {
			err = cmp.Or(err, h.RenameEntrant(playerID, name))
		}
		return false, err
	})
}

// Withdraw takes a player out before the start.
func (l *Lobby) Withdraw(playerID string) error {
	return l.director.edit(func(t *persist.Tournament) (bool, error) { return false, withdraw(t, playerID) })
}

func isBot(e tourney.Entrant) bool { return e.Bot }

func enter(t *persist.Tournament, entrant tourney.Entrant) error {
	if len(t.Entrants) == tourney.MaxPlayers {
		return wire.Refuse(wire.BadTournament, "tournament.full", "The tournament is full: it takes {max} players.", tourney.MaxPlayers)
	}
	entrant.Name = apart(entrant.Name, t.Entrants)
	t.Entrants = append(t.Entrants, entrant)
	return nil
}

func apart(name string, others []tourney.Entrant) string {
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
