// Package tourney is a tournament's schedule and standings. Like the rules, it
// has no I/O, clock or randomness of its own.
package tourney

import (
	"bytes"
	"slices"

	"github.com/blackjack/blackjack/table"
)

// The sizes of a tournament, and its defaults.
const (
	MinPlayers   = 2
	MaxPlayers   = table.Seats * table.Seats
	DefaultChips = 1000
	DefaultHands = 12
)

// Entrant is a player in a tournament.
type Entrant struct {
	Player string `json:"player"`
	Name   string `json:"name"`
	Bot    bool   `json:"bot,omitempty"`
	// Unnamed is set if the server made up Name. Only the copies that it sends have it, and never those that it stores.
	Unnamed bool `json:"unnamed,omitempty"`
}

// Format is how each stage is played.
type Format struct {
	// Chips is the fresh stack of each stage.
	Chips int         `json:"chips"`
	Hands int         `json:"hands"`
	Rules table.Rules `json:"rules"`
}

// Placing is where a player finished, with their chips before any tie-break. Those who are level share a place.
type Placing struct {
	Entrant
	Place int `json:"place"`
	Chips int `json:"chips"`
	// Finish is there once the place is final.
	Finish Finish `json:"finish,omitzero"`
}

// Finish is what explains a place beside the chips.
type Finish struct {
	// Stage is the one that the player finished in, which whoever counts stages sets.
	Stage int `json:"stage,omitempty"`
	// TablePlace is their place at their own table, and is left out in the final.
	TablePlace int `json:"table_place,omitempty"`
	// OutIn is the hand after which they could not cover the minimum, if there was one.
	OutIn int `json:"out_in,omitempty"`
	// TieBreak is set if extra hands or a lot parted them from someone who was level.
	TieBreak bool `json:"tie_break,omitempty"`
}

// Draw seats the players of a stage by lot, at as few tables as will hold them, evenly filled.
func Draw(format Format, players []Entrant, seed table.Seed) []Heat {
	drawn := slices.SortedFunc(slices.Values(players), func(a, b Entrant) int { return bytes.Compare(lot(seed, a.Player), lot(seed, b.Player)) })
	heats := make([]Heat, (len(drawn)+table.Seats-1)/table.Seats)
	through := 0
	if len(heats) > 1 {
		// As many as fit the final table, but no more than half of any table.
		through = min(table.Seats/len(heats), len(drawn)/len(heats)/2)
	}
	for i := range heats {
		heats[i] = Heat{Hands: format.Hands, MinBet: format.Rules.MinBet, Through: through}
		size := len(drawn) / (len(heats) - i)
		for n, entrant := range drawn[:size] {
			heats[i].Stacks = append(heats[i].Stacks, Stack{Entrant: entrant, Seat: (table.Seats-size)/2 + n, Chips: format.Chips})
		}
		drawn = drawn[size:]
	}
	return heats
}

// Outcome parts the players of a stage into those who go on and those who are placed, the best first.
func Outcome(heats []Heat) (through []Entrant, placed []Placing) {
	ahead, behind := partAtCutLine(heats)
	for _, s := range ahead {
		through = append(through, s.Entrant)
	}
	return through, place(behind, len(ahead))
}

// AsItStands places all the players of a stage that was cut short. Those above their cut line come first.
func AsItStands(heats []Heat) []Placing {
	ahead, behind := partAtCutLine(heats)
	return append(place(ahead, 0), place(behind, len(ahead))...)
}

func partAtCutLine(heats []Heat) (ahead, behind []scored) {
	for _, h := range heats {
		for _, s := range h.Standings() {
			if one := (scored{s, []int{-h.Place(s), s.standsOn()}, h.finishOf(s)}); h.Place(s) <= h.Through {
				ahead = append(ahead, one)
			} else {
				behind = append(behind, one)
			}
		}
	}
	return ahead, behind
}

type scored struct {
	Stack
	by     []int
	finish Finish
}

func (h Heat) finishOf(s Stack) (finish Finish) {
	if !h.Final() {
		finish.TablePlace = h.Place(s)
	}
	if s.standsOn() < h.MinBet {
		finish.OutIn = s.Lasted + 1
	}
	finish.TieBreak = slices.ContainsFunc(h.Stacks, func(other Stack) bool {
		return other.Lasted == s.Lasted && other.standsOn() == s.standsOn() && h.Place(other) != h.Place(s)
	})
	return finish
}

func place(ranked []scored, ahead int) []Placing {
	slices.SortStableFunc(ranked, func(a, b scored) int { return slices.Compare(b.by, a.by) })
	placed := make([]Placing, len(ranked))
	for i, s := range ranked {
		placed[i] = Placing{Entrant: s.Entrant, Place: ahead + i + 1, Chips: s.standsOn(), Finish: s.finish}
		if i > 0 && slices.Equal(s.by, ranked[i-1].by) {
			placed[i].Place = placed[i-1].Place
		}
	}
	return placed
}
