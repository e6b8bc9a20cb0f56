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
	"github.com/blackjack/blackjack/table/tourney"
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

// unnamed goes by the label for a tournament's player, since that is all that a tournament keeps.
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

var feats = []struct {
	kind   wire.HonourKind
	figure func(persist.Stack) int
}{
	{wire.BiggestWin, func(s persist.Stack) int { return s.BestRound }},
	{wire.BestComeback, func(s persist.Stack) int {
		if s.Lowest == 0 {
			return 0 // Whoever was never down has not come back.
		}
		return s.Score - s.Lowest
	}},
	{wire.MostBlackjacks, func(s persist.Stack) int { return s.Blackjacks }},
}

// honours are there to give others a moment too. So they pass over the podium, and a tie goes to someone who has none yet.
func honours(guests []persist.NightGuest, standings []wire.NightStanding) (all []wire.Honour) {
	others := slices.DeleteFunc(slices.Clone(guests), func(guest persist.NightGuest) bool {
		return slices.ContainsFunc(standings, func(s wire.NightStanding) bool { return s.Player == guest.Player && s.Place <= tourney.Podium })
	})
	if len(others) == 0 {
		others = guests
	}
	honoured := map[string]bool{}
	for _, feat := range feats {
		best := wire.Honour{Kind: feat.kind}
		for _, guest := range others {
			if figure := feat.figure(guest.Stack); figure > best.Figure || figure == best.Figure && honoured[best.Player] {
				best.Player, best.Figure = guest.Player, figure
			}
		}
		if best.Figure > 0 {
			all, honoured[best.Player] = append(all, best), true
		}
	}
	return all
}
