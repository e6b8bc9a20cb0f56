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

// floor is the night't tables at one moment, the oldest first.
type floor []floorTable

// floorTable is one of them.
type floorTable struct {
	code    string
	guests  []game.Guest
	playing bool
	over    bool
}

func (e *evening) floor() floor {
	f := make(floor, len(e.hubs))
	for i, h := range e.hubs {
		f[i] = floorTable{code: e.Tables[i], over: h.Summary().Night.Over}
		f[i].guests, f[i].playing = h.Guests()
	}
	return f
}

func (t floorTable) room() int { return table.Seats - len(t.guests) }

func (t floorTable) dealsTo(playerID string) bool {
	return !t.over && slices.ContainsFunc(t.guests, func(guest game.Guest) bool { return guest.Player == playerID })
}

// staying parts the guests who keep their seats into those who are company, and those who have been away too long for that.
func (t floorTable) staying(now time.Time) (company, gone []string) {
	for _, guest := range t.guests {
		switch {
		case guest.Going:
		case guest.AwaySince.IsZero() || now.Sub(guest.AwaySince) < companyLasts:
			company = append(company, guest.Player)
		default:
			gone = append(gone, guest.Player)
		}
	}
	return company, gone
}

func (t floorTable) company(now time.Time) []string {
	company, _ := t.staying(now)
	return company
}

// makeRoom lists those who are gone and must give up their seats for that many to sit down, if that is enough.
func (t floorTable) makeRoom(seats int, now time.Time) (displaced []string, enough bool) {
	_, gone := t.staying(now)
	short := max(0, seats-t.room())
	return gone[:min(short, len(gone))], short <= len(gone)
}

// home is a guest at their table.
type home struct {
	game.Guest
	code string
}

// homes gives the table of each guest who has one. Of several, one at which they are present wins, and then the one that they came to last.
func (f floor) homes() map[string]home {
	homes := map[string]home{}
	for _, t := range f {
		for _, guest := range t.guests {
			other, known := homes[guest.Player]
			present := guest.AwaySince.IsZero()
			better := present && !other.AwaySince.IsZero() || present == other.AwaySince.IsZero() && guest.Since.After(other.Since)
			if !guest.Going && (!known || better) {
				homes[guest.Player] = home{guest, t.code}
			}
		}
	}
	return homes
}

// forNewcomer lists the tables that have room: first those with company, the one with the least at the front, and the empty ones last.
func (f floor) forNewcomer(now time.Time) floor {
	open := slices.DeleteFunc(slices.Clone(f), func(t floorTable) bool { return t.over || t.room() <= 0 })
	need := func(t floorTable) int { return cmp.Or(len(t.company(now)), table.Seats+t.room()) }
	slices.SortStableFunc(open, func(a, b floorTable) int { return cmp.Compare(need(a), need(b)) })
	return open
}

// move takes guests from one table to another, whose displaced ones keep their chips and can sit down again.
type move struct {
	guests, displaced []string
	from, to          string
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
func (p planner) moveFor(thin floorTable) (m move, found bool) {
	few := thin.company(p.now)
	switch {
	case len(few) == 0 || len(few) > thinTable:
		return m, false
	case len(few) == 1 && p.now.Sub(p.chose[few[0]]) < friendsTime:
		return m, false
	case len(few) > 1 && slices.ContainsFunc(few, p.picked):
		return m, false
	}
	for _, other := range p.floor {
		others := slices.DeleteFunc(other.company(p.now), func(id string) bool { return slices.Contains(few, id) })
		displaced, fits := other.makeRoom(len(few), p.now)
		if len(others) > 0 && fits && p.mayJoin(few, thin, other) && (!found || len(displaced) < len(m.displaced)) {
			m, found = move{guests: few, displaced: displaced, from: thin.code, to: other.code}, true
		}
	}
	if found || len(few) > 1 {
		return m, found
	}
	return p.companyFor(thin)
}

// mayJoin is false where the host has sent one of the guests from that table, or someone who sits at it from theirs.
func (p planner) mayJoin(guests []string, from, to floorTable) bool {
	return !slices.ContainsFunc(guests, func(id string) bool { return !p.mayVisit(id, to.code) }) &&
		!slices.ContainsFunc(to.guests, func(there game.Guest) bool { return !p.mayVisit(there.Player, from.code) })
}

func (p planner) picked(playerID string) bool { return !p.chose[playerID].IsZero() }

// companyFor takes a guest from the fullest table. One that anyone picked comes last, since friends may be sitting together.
func (p planner) companyFor(lone floorTable) (m move, found bool) {
	best := 0
	displaced, fits := lone.makeRoom(1, p.now)
	for _, other := range p.floor {
		ids := other.company(p.now)
		claim := len(ids)
		if !slices.ContainsFunc(ids, p.picked) {
			claim += table.Seats
		}
		free := slices.DeleteFunc(slices.Clone(ids), func(id string) bool {
			return p.picked(id) || !p.mayJoin([]string{id}, other, lone) || slices.Contains(lone.company(p.now), id)
		})
		if fits && len(ids) > 2 && len(free) > 0 && claim > best {
			m, found, best = move{guests: free[len(free)-1:], displaced: displaced, from: other.code, to: lone.code}, true, claim
		}
	}
	return m, found
}

// strays lists, as moves to nowhere, the seats that guests still have elsewhere once they have been at their home table for that long.
func (f floor) strays(now time.Time, after time.Duration) (moves []move) {
	homes := f.homes()
	for _, t := range f {
		for _, guest := range t.guests {
			if home := homes[guest.Player]; !guest.Going && home.code != t.code && home.AwaySince.IsZero() && now.Sub(home.Since) >= after {
				moves = append(moves, move{guests: []string{guest.Player}, from: t.code})
			}
		}
	}
	return moves
}
