package night

import (
	"cmp"
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/table"
)

// Who should sit where. Nothing here touches a table.

const (
	// companyLasts is how long someone who is away still counts as company.
	companyLasts = 30 * time.Second
	// thinTable is the most company with which a table is merged into another.
	thinTable = 3
	// friendsTime is how long someone who picked their table may sit there alone, for friends to follow.
	friendsTime = 2 * time.Minute
)

// floor is the night's tables at one moment, the oldest first.
type floor []spot

type spot struct {
	code    string
	guests  []game.Guest
	playing bool
	over    bool
}

func (e *evening) floor() floor {
	f := make(floor, len(e.hubs))
	for i, h := range e.hubs {
		f[i] = spot{code: e.Tables[i], over: h.Summary().Night.Over}
		f[i].guests, f[i].playing = h.Guests()
	}
	return f
}

func (s spot) room() int { return table.Seats - len(s.guests) }

func (s spot) company(now time.Time) (ids []string) {
	for _, guest := range s.guests {
		if !guest.Going && (guest.AwaySince.IsZero() || now.Sub(guest.AwaySince) < companyLasts) {
			ids = append(ids, guest.Player)
		}
	}
	return ids
}

// homes gives the table of each guest who has one. Of several, it is the one at which they were last seen.
func (f floor) homes() map[string]string {
	homes, seen := map[string]string{}, map[string]time.Time{}
	for _, s := range f {
		for _, guest := range s.guests {
			since, known := seen[guest.Player]
			if !guest.Going && (!known || !since.IsZero() && (guest.AwaySince.IsZero() || guest.AwaySince.After(since))) {
				homes[guest.Player], seen[guest.Player] = s.code, guest.AwaySince
			}
		}
	}
	return homes
}

// forNewcomer lists the tables that have room: first those with company, the one with the least at the front, and the empty ones last.
func (f floor) forNewcomer(now time.Time) floor {
	open := slices.DeleteFunc(slices.Clone(f), func(s spot) bool { return s.over || s.room() <= 0 })
	need := func(s spot) int { return cmp.Or(len(s.company(now)), table.Seats+s.room()) }
	slices.SortStableFunc(open, func(a, b spot) int { return cmp.Compare(need(a), need(b)) })
	return open
}

// move takes guests from one table to another.
type move struct {
	guests   []string
	from, to string
}

// planner decides on moves.
type planner struct {
	floor
	now      time.Time
	chose    map[string]time.Time
	mayVisit func(playerID, code string) bool
}

// moveFor says how to mend a table with too little company, if it is one and can be mended. Its guests move together
// to a table that has room for all. Failing that, someone alone gets company from a full one.
func (p planner) moveFor(thin spot) (m move, found bool) {
	few := thin.company(p.now)
	switch {
	case len(few) == 0 || len(few) > thinTable:
		return m, false
	case len(few) == 1 && p.now.Sub(p.chose[few[0]]) < friendsTime:
		return m, false
	case len(few) > 1 && slices.ContainsFunc(few, p.picked):
		return m, false
	}
	for _, other := range p.forNewcomer(p.now) {
		kept := func(id string) bool { return !p.mayVisit(id, other.code) }
		others := slices.DeleteFunc(other.company(p.now), func(id string) bool { return slices.Contains(few, id) })
		if len(others) > 0 && other.room() >= len(few) && !slices.ContainsFunc(few, kept) {
			return move{guests: few, from: thin.code, to: other.code}, true
		}
	}
	if len(few) > 1 || thin.room() <= 0 {
		return m, false
	}
	return p.companyFor(thin)
}

func (p planner) picked(playerID string) bool { return !p.chose[playerID].IsZero() }

// companyFor takes a guest from the fullest table. One that anyone picked comes last, since friends may be sitting together.
func (p planner) companyFor(lone spot) (m move, found bool) {
	best := 0
	for _, other := range p.floor {
		ids := other.company(p.now)
		claim := len(ids)
		if !slices.ContainsFunc(ids, p.picked) {
			claim += table.Seats
		}
		free := slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
			return p.picked(id) || !p.mayVisit(id, lone.code) || slices.Contains(lone.company(p.now), id)
		})
		if len(ids) > 2 && len(free) > 0 && claim > best {
			m, found, best = move{guests: free[len(free)-1:], from: other.code, to: lone.code}, true, claim
		}
	}
	return m, found
}

// strays lists the seats that guests have left behind for that long to play at another table, as moves to nowhere.
func (f floor) strays(now time.Time, after time.Duration) (moves []move) {
	present := map[string]bool{}
	for _, s := range f {
		for _, guest := range s.guests {
			present[guest.Player] = present[guest.Player] || !guest.Going && guest.AwaySince.IsZero()
		}
	}
	for _, s := range f {
		for _, guest := range s.guests {
			if present[guest.Player] && !guest.Going && !guest.AwaySince.IsZero() && now.Sub(guest.AwaySince) >= after {
				moves = append(moves, move{guests: []string{guest.Player}, from: s.code})
			}
		}
	}
	return moves
}
