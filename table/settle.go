package table

import "slices"

// Outcome is how a hand ended.
type Outcome string

// The outcomes.
const (
	OutcomeBlackjack Outcome = "blackjack"
	OutcomeWin       Outcome = "win"
	OutcomePush      Outcome = "push"
	OutcomeLose      Outcome = "lose"
	OutcomeBust      Outcome = "bust"
	OutcomeSurrender Outcome = "surrender"
)

// Payment is the settlement of one stake. Returned includes the stake.
type Payment struct {
	Stake    int `json:"stake"`
	Returned int `json:"returned"`
	Net      int `json:"net"`
}

func pay(stake, net int) Payment { return Payment{Stake: stake, Returned: stake + net, Net: net} }

// HandResult is a settled hand.
type HandResult struct {
	Cards   []Card  `json:"cards"`
	Total   int     `json:"total"`
	Outcome Outcome `json:"outcome"`
	Payment
}

// SideBetResult is a settled side bet. One that lost has no Hit.
type SideBetResult struct {
	Kind StakeKind `json:"kind"`
	Hit  SideHit   `json:"hit,omitempty"`
	Payment
}

// SeatResult is a settled seat.
type SeatResult struct {
	Hands     []HandResult    `json:"hands"`
	Insurance *Payment        `json:"insurance,omitempty"`
	SideBets  []SideBetResult `json:"side_bets,omitempty"`
	Jackpot   bool            `json:"jackpot,omitempty"`
	// JackpotChips is the seat's share of the pot.
	JackpotChips int `json:"jackpot_chips,omitempty"`
}

// Result is a settled round, with its seats in dealing order.
type Result struct {
	Dealer DealerView   `json:"dealer"`
	Seats  []SeatResult `json:"seats"`
	// Pot is what the round was played for, as [Round.Pot] has it.
	Pot int `json:"-"`
	// NextPot is the table's pot after the round.
	NextPot int `json:"-"`
}

// Result settles the round. It is empty until the round is [Round.Over].
func (r *Round) Result() Result {
	if !r.Over() {
		return Result{}
	}
	result := Result{Dealer: r.Dealer(), Seats: make([]SeatResult, len(r.spots)), Pot: r.pot, NextPot: r.pot}
	winners := 0
	for i := range r.spots {
		result.Seats[i] = r.settleSpot(&r.spots[i])
		if result.Seats[i].Jackpot {
			winners++
		}
	}
	if winners > 0 {
		for i := range result.Seats {
			if result.Seats[i].Jackpot {
				result.Seats[i].JackpotChips = r.pot / winners
			}
		}
		result.NextPot = StartingPot + r.pot%winners
	}
	return result
}

func (r *Round) settleSpot(s *spot) SeatResult {
	result := SeatResult{Hands: make([]HandResult, len(s.hands))}
	for i := range s.hands {
		h := &s.hands[i]
		outcome, net := r.judge(h)
		result.Hands[i] = HandResult{
			Cards: slices.Clip(h.cards), Total: h.count.Total(), Outcome: outcome, Payment: pay(h.stake, net),
		}
	}
	if s.insurance > 0 {
		net := -s.insurance
		if r.dealer.isBlackjack() {
			net = 2 * s.insurance
		}
		result.Insurance = new(pay(s.insurance, net))
	}
	for _, side := range s.sideBets {
		result.SideBets = append(result.SideBets, side.settle())
	}
	first := &s.hands[0]
	result.Jackpot = r.rules.Jackpot && !s.bet.Bot && first.isBlackjack() &&
		slices.Contains(first.cards, aceOfSpades) && slices.Contains(first.cards, jackOfSpades)
	return result
}

func (r *Round) judge(h *hand) (outcome Outcome, net int) {
	mine, dealers := h.count.Total(), r.dealer.count.Total()
	switch {
	case h.count.Bust():
		return OutcomeBust, -h.stake
	case h.isBlackjack() && r.dealer.isBlackjack():
		return OutcomePush, 0
	case h.isBlackjack():
		return OutcomeBlackjack, r.rules.BlackjackPays.Of(h.stake)
	case r.dealer.isBlackjack():
		return OutcomeLose, -h.stake
	case h.surrendered:
		return OutcomeSurrender, -h.stake / 2
	case r.dealer.count.Bust() || mine > dealers:
		return OutcomeWin, h.stake
	case mine == dealers:
		return OutcomePush, 0
	default:
		return OutcomeLose, -h.stake
	}
}
