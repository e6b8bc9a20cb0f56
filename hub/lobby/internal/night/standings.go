package night

import (
	"cmp"
	"slices"
	"sync"

	"github.com/blackjack/blackjack/hub/internal/looks"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/lobby/internal/directing"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// records lists the guests as they stand or finished, in the order in which they came. Whoever is banned has no place meanwhile.
func (e *evening) records(lobby directing.Lobby) (records []persist.NightGuest) {
	if e.Over {
		return e.Guests
	}
	for _, guest := range e.guests {
		if profile := guest.Profile(); lobby.MayVisit(guest.ID(), "") {
			records = append(records, persist.NightGuest{Player: guest.ID(), Name: profile.Name, Look: profile.Look, Stack: guest.Stack()})
		}
	}
	return records
}

// labels tells guests of one name apart: whoever came first keeps it plain. That is slow
// among many, and every phone asks every few seconds, so it remembers its last answer.
type labels struct {
	mu            sync.Mutex
	names, labels []string
}

func (l *labels) of(guests []persist.NightGuest) []string {
	shown := make([]string, len(guests))
	for i, guest := range guests {
		shown[i] = names.Shown(guest.Name, guest.Player)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if !slices.Equal(shown, l.names) {
		l.names, l.labels = shown, make([]string, len(shown))
		taken := make([]string, len(shown))
		for i, name := range shown {
			l.labels[i], taken[i] = names.Apart(name, names.Skeleton(name), taken[:i])
		}
	}
	return l.labels
}

// rank puts the best score first. A tournament's players have their places already.
func rank(guests []persist.NightGuest, labels []string) []wire.NightStanding {
	standings := make([]wire.NightStanding, len(guests))
	for i, g := range guests {
		standings[i] = wire.NightStanding{
			Player: g.Player, Name: labels[i], Unnamed: unnamed(g), Look: looks.Shown(wire.Look(g.Look), g.Player),
			Place: g.Place, Finish: g.Finish, Chips: g.Chips, Bought: g.Bought, Score: g.Score, Rounds: g.Rounds, Rebuys: g.Rebuys,
		}
	}
	slices.SortStableFunc(standings, func(a, b wire.NightStanding) int { return cmp.Compare(b.Score, a.Score) })
	for i := range standings {
		switch s := &standings[i]; {
		case s.Place > 0:
		case i > 0 && s.Score == standings[i-1].Score:
			s.Place = standings[i-1].Place
		default:
			s.Place = i + 1
		}
	}
	return standings
}

// unnamed reports whether a guest's name was made up. A tournament keeps only the name that was shown, so its players go by that.
func unnamed(guest persist.NightGuest) bool {
	return guest.Name == "" || guest.Place > 0 && names.MadeUp(guest.Name, guest.Player)
}

// addGap says how far a guest is behind the next place up, or else ahead of the next guest.
func addGap(you *wire.NightYou, standings []wire.NightStanding) {
	if you.Place > 1 {
		next := standings[you.Place-2]
		you.Behind, you.NextPlace = next.Score-you.Score, next.Place
	} else if len(standings) > 1 {
		you.Lead = you.Score - standings[1].Score
	}
}
