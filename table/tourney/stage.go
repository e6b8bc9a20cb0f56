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
}

// Format is how each stage is played.
type Format struct {
	// Chips is the fresh stack of each stage.
	Chips int         `json:"chips"`
	Hands int         `json:"hands"`
	Rules table.Rules `json:"rules"`
}

// Placing is where a player finished, with the chips that they ended on. Those who are level share a place.
type Placing struct {
	Entrant
	Place int `json:"place"`
	Chips int `json:"chips"`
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

// Outcome parts the players of a stage whose heats are over into those who go on and those who are placed, the best first.
func Outcome(heats []Heat) (through []Entrant, placed []Placing) {
	var ranked []scored
	for _, h := range heats {
		for _, s := range h.Standings() {
			switch place := h.Place(s); {
			case place <= h.Through:
				through = append(through, s.Entrant)
			case h.Final():
				ranked = append(ranked, scored{s, []int{-place}})
			default:
				ranked = append(ranked, scored{s, []int{-place, s.Chips}})
			}
		}
	}
	return through, place(ranked, len(through))
}

// AsItStands places all the players of a stage that was cut short.
func AsItStands(heats []Heat) []Placing {
	var ranked []scored
	for _, h := range heats {
		for _, s := range h.Stacks {
			score := []int{s.Chips}
			if h.Final() {
				score = s.score()
			}
			ranked = append(ranked, scored{s, score})
		}
	}
	return place(ranked, 0)
}

type scored struct {
	Stack
	by []int
}

func place(ranked []scored, ahead int) []Placing {
	slices.SortStableFunc(ranked, func(a, b scored) int { return slices.Compare(b.by, a.by) })
	placed := make([]Placing, len(ranked))
	for i, s := range ranked {
		placed[i] = Placing{Entrant: s.Entrant, Place: ahead + i + 1, Chips: s.Chips}
		if i > 0 && slices.Equal(s.by, ranked[i-1].by) {
			placed[i].Place = placed[i-1].Place
		}
	}
	return placed
}
