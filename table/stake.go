package table

// StakeKind is what chips were staked on.
type StakeKind string

// The kinds. A share of the jackpot is a stake of nothing that returned chips.
const (
	OnHand      StakeKind = "hand"
	OnInsurance StakeKind = "insurance"
	OnJackpot   StakeKind = "jackpot"
	OnPair      StakeKind = "pair"
	OnTrio      StakeKind = "trio"
)

// Stake is one line of a settlement.
type Stake struct {
	Seat int       `json:"seat"`
	Kind StakeKind `json:"kind"`
	// Hand is which of the seat's hands an [OnHand] stake lay on, and Blackjack whether that was one, even in a push.
	Hand      int  `json:"hand,omitempty"`
	Blackjack bool `json:"blackjack,omitempty"`
	// Hit is the line that a side bet won on.
	Hit SideHit `json:"hit,omitempty"`
	Payment
}

// Stakes is what a round ends in. Whatever pays, counts or shows its chips reads this list, and need not know the kinds.
type Stakes []Stake

// Stakes lists the round's stakes, seat by seat in the order of the bets that it was dealt for.
func (r Result) Stakes(bets []Bet) Stakes {
	stakes := make(Stakes, 0, len(bets))
	for i, seat := range r.Seats {
		stakes = seat.appendStakes(stakes, bets[i].Seat)
	}
	return stakes
}

func (s SeatResult) appendStakes(stakes Stakes, seat int) Stakes {
	for i, h := range s.Hands {
		stakes = append(stakes, Stake{Seat: seat, Kind: OnHand, Hand: i, Blackjack: isBlackjack(h.Cards, len(s.Hands) > 1), Payment: h.Payment})
	}
	if s.Insurance != nil {
		stakes = append(stakes, Stake{Seat: seat, Kind: OnInsurance, Payment: *s.Insurance})
	}
	for _, side := range s.SideBets {
		stakes = append(stakes, Stake{Seat: seat, Kind: side.Kind, Hit: side.Hit, Payment: side.Payment})
	}
	if s.Jackpot || s.JackpotChips > 0 {
		stakes = append(stakes, Stake{Seat: seat, Kind: OnJackpot, Payment: pay(0, s.JackpotChips)})
	}
	return stakes
}

// Net is all that the seat won or lost, with insurance, side bets and jackpot.
func (s SeatResult) Net() int { return s.appendStakes(nil, 0).Net() }

// At is one seat's stakes.
func (s Stakes) At(seat int) (stakes Stakes) {
	for _, stake := range s {
		if stake.Seat == seat {
			stakes = append(stakes, stake)
		}
	}
	return stakes
}

// Of is the stakes on the seats that a player has among those bets.
func (s Stakes) Of(player string, bets []Bet) (stakes Stakes) {
	for _, bet := range bets {
		if bet.Player == player {
			stakes = append(stakes, s.At(bet.Seat)...)
		}
	}
	return stakes
}

// Net is all that the stakes won or lost.
func (s Stakes) Net() (net int) {
	for _, stake := range s {
		net += stake.Net
	}
	return net
}

// OnHands is the chips that lay on the seat's hands, doubles and splits included.
func (s SeatResult) OnHands() int { return onHands(s.Hands, func(h HandResult) int { return h.Stake }) }

// OnHands is the same for a seat in play.
func (s SeatView) OnHands() int { return onHands(s.Hands, func(h HandView) int { return h.Stake }) }

func onHands[H any](hands []H, stake func(H) int) (chips int) {
	for _, h := range hands {
		chips += stake(h)
	}
	return chips
}
