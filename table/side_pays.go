package table

import "slices"

// SideHit names a line of a side bet's pay table.
type SideHit string

// The lines of the pair bet, and of the trio bet.
const (
	PerfectPair  SideHit = "perfect_pair"
	ColouredPair SideHit = "coloured_pair"
	MixedPair    SideHit = "mixed_pair"

	SuitedTrips   SideHit = "suited_trips"
	StraightFlush SideHit = "straight_flush"
	Trips         SideHit = "trips"
	Straight      SideHit = "straight"
	Flush         SideHit = "flush"
)

// PayLine is a hit with its net rate. The zero value is a miss.
type PayLine struct {
	Hit  SideHit `json:"hit"`
	Pays int     `json:"pays"`
}

// opening is all that a side bet is judged on: a seat's first two cards and the dealer's up card.
type opening struct{ first, second, up Card }

// payTables has each kind's best line first.
var payTables = map[StakeKind][]struct {
	PayLine
	holds func(opening) bool
}{
	OnPair: {
		{PayLine{PerfectPair, 25}, func(o opening) bool { return o.first == o.second }},
		{PayLine{ColouredPair, 12}, func(o opening) bool { return o.pair() && o.first.red() == o.second.red() }},
		{PayLine{MixedPair, 6}, opening.pair},
	},
	OnTrio: {
		{PayLine{SuitedTrips, 100}, func(o opening) bool { return o.trips() && o.flush() }},
		{PayLine{StraightFlush, 40}, func(o opening) bool { return o.flush() && o.straight() }},
		{PayLine{Trips, 30}, opening.trips},
		{PayLine{Straight, 10}, opening.straight},
		{PayLine{Flush, 5}, opening.flush},
	},
}

func (o opening) pair() bool  { return o.first.rank() == o.second.rank() }
func (o opening) trips() bool { return o.pair() && o.first.rank() == o.up.rank() }
func (o opening) flush() bool {
	return o.first.suit() == o.second.suit() && o.first.suit() == o.up.suit()
}

func (o opening) straight() bool {
	const ace, queen, king = 0, 11, 12
	run := [3]int{o.first.rank(), o.second.rank(), o.up.rank()}
	slices.Sort(run[:])
	return run == [3]int{run[0], run[0] + 1, run[0] + 2} || run == [3]int{ace, queen, king}
}

// PayTable lists a side bet's lines, the best first.
func PayTable(kind StakeKind) (lines []PayLine) {
	for _, line := range payTables[kind] {
		lines = append(lines, line.PayLine)
	}
	return lines
}

// JudgeSideBet finds the best line that a seat's first two cards make with the dealer's up card.
func JudgeSideBet(kind StakeKind, first, second, up Card) PayLine {
	for _, line := range payTables[kind] {
		if line.holds(opening{first, second, up}) {
			return line.PayLine
		}
	}
	return PayLine{}
}

// judgeSideBets is called once, as the deal ends, since a split parts the two cards.
func (s *spot) judgeSideBets(up Card) {
	s.sideBets = s.bet.Side.View()
	for i, side := range s.sideBets {
		line := JudgeSideBet(side.Kind, s.hands[0].cards[0], s.hands[0].cards[1], up)
		s.sideBets[i].Hit, s.sideBets[i].Wins = line.Hit, line.Pays*side.Stake
	}
}

func (side SideBetView) settle() SideBetResult {
	net := side.Wins
	if side.Hit == "" {
		net = -side.Stake
	}
	return SideBetResult{Kind: side.Kind, Hit: side.Hit, Payment: pay(side.Stake, net)}
}
