package tourney

import (
	"bytes"
	"crypto/sha256"
	"slices"

	"github.com/blackjack/blackjack/table"
)

const (
	// ExtraHands is the most hands that are added to break a tie.
	ExtraHands = 3
	// Podium is how many places of the final matter.
	Podium = 3
)

// Heat is one table's part in a stage. It is a value: no method changes what an earlier copy refers to.
type Heat struct {
	// Hands is how many are scheduled, and Played how many have been settled.
	Hands  int `json:"hands"`
	Played int `json:"played"`
	MinBet int `json:"min_bet"`
	// Through is how many go on to the next stage, and 0 in the final.
	Through int `json:"through,omitempty"`
	// Stacks is in the order of seats.
	Stacks []Stack `json:"stacks"`
	// First is the seat from which the next hand is dealt.
	First int `json:"first"`
	// Decided is how many hands had been played when the scheduled ones ended, and 0 until then.
	Decided int  `json:"decided,omitempty"`
	Over    bool `json:"over,omitempty"`
}

// Stack is a player at a heat.
type Stack struct {
	Entrant
	Seat  int `json:"seat"`
	Chips int `json:"chips"`
	// Lasted counts the scheduled hands after which the player could still bet.
	Lasted int `json:"lasted"`
	// Marks is the chips when the scheduled hands ended, then after each extra hand, then a lot drawn.
	Marks []int `json:"marks,omitempty"`
}

// score orders the players of a heat, the highest first.
func (s Stack) score() []int {
	if len(s.Marks) == 0 {
		return []int{s.Lasted, s.Chips}
	}
	return append([]int{s.Lasted}, s.Marks...)
}

// standsOn is the chips that a player is placed by. Those of a tie-break only order the tied among themselves.
func (s Stack) standsOn() int { return s.score()[1] }

// Renamed is the heat with a player under another name.
func (h Heat) Renamed(player, name string) Heat {
	h.Stacks = slices.Clone(h.Stacks)
	for i := range h.Stacks {
		if h.Stacks[i].Player == player {
			h.Stacks[i].Name = name
		}
	}
	return h
}

// Final reports whether this heat decides the tournament.
func (h Heat) Final() bool { return h.Through == 0 }

// Extra is which hand of a tie-break comes next, or 0 while scheduled hands remain.
func (h Heat) Extra() int {
	if h.Decided == 0 {
		return 0
	}
	return h.Played - h.Decided + 1
}

// Out reports whether a player cannot cover the minimum.
func (h Heat) Out(s Stack) bool { return s.Chips < h.MinBet }

// Place is 1 more than the number of players ahead, so those who are level share it.
func (h Heat) Place(s Stack) int {
	ahead, _ := h.rank(s)
	return ahead + 1
}

// rank counts the players ahead of s, and those level with s, who is one of them.
func (h Heat) rank(s Stack) (ahead, level int) {
	for _, other := range h.Stacks {
		switch slices.Compare(other.score(), s.score()) {
		case 1:
			ahead++
		case 0:
			level++
		}
	}
	return ahead, level
}

// tied reports whether a player is level with another for a place that matters: across the cut line, or on the podium.
func (h Heat) tied(s Stack) bool {
	ahead, level := h.rank(s)
	if h.Final() {
		return level > 1 && ahead < Podium
	}
	return ahead < h.Through && ahead+level > h.Through
}

// Plays reports whether a player is in the next hand. Only those who are tied play the extra ones.
func (h Heat) Plays(s Stack) bool { return !h.Over && !h.Out(s) && (h.Decided == 0 || h.tied(s)) }

// Order lists the seats of the next hand in dealing order.
func (h Heat) Order() (seats []int) {
	for _, s := range h.Stacks {
		if h.Plays(s) {
			seats = append(seats, s.Seat)
		}
	}
	first := max(0, slices.IndexFunc(seats, func(seat int) bool { return seat >= h.First }))
	return slices.Concat(seats[first:], seats[:first])
}

// After is the heat once a hand with that seed has been settled with those net results, by seat.
func (h Heat) After(nets map[int]int, seed table.Seed) Heat {
	before := h
	h.Played, h.First, h.Stacks = h.Played+1, before.Order()[0]+1, slices.Clone(h.Stacks)
	alive := 0
	for i := range h.Stacks {
		s := &h.Stacks[i]
		if !before.Plays(*s) {
			continue
		}
		s.Chips += nets[s.Seat]
		if h.Decided > 0 {
			s.mark(s.Chips)
		} else if !h.Out(*s) {
			s.Lasted++
			alive++
		}
	}
	if h.Decided == 0 && (h.Played == h.Hands || alive <= max(1, h.Through)) {
		h.Decided = h.Played
		for i := range h.Stacks {
			h.Stacks[i].mark(h.Stacks[i].Chips)
		}
	}
	if h.Decided > 0 && (h.Extra() > ExtraHands || len(h.Order()) == 0) {
		h.drawLots(seed)
		h.Over = true
	}
	return h
}

func (s *Stack) mark(value int) { s.Marks = append(slices.Clip(s.Marks), value) }

// drawLots ends a tie across the cut line. In the final the place is shared instead.
func (h *Heat) drawLots(seed table.Seed) {
	var tied []*Stack
	for i, s := range h.Stacks {
		if !h.Final() && h.tied(s) {
			tied = append(tied, &h.Stacks[i])
		}
	}
	slices.SortFunc(tied, func(a, b *Stack) int { return bytes.Compare(lot(seed, a.Player), lot(seed, b.Player)) })
	for i, s := range tied {
		s.mark(-i)
	}
}

// lot is what a seed draws for a player. The lowest comes first.
func lot(seed table.Seed, player string) []byte {
	hash := sha256.Sum256(append(seed[:], player...))
	return hash[:]
}

// Standings lists the players, the best first.
func (h Heat) Standings() []Stack {
	return slices.SortedStableFunc(slices.Values(h.Stacks), func(a, b Stack) int { return slices.Compare(b.score(), a.score()) })
}
