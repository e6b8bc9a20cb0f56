package table

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/blackjack/blackjack/table/phrase"
)

// SideBets is a seat's side bets in chips, with 0 for none.
type SideBets struct {
	Pair int `json:"pair,omitempty"`
	Trio int `json:"trio,omitempty"`
}

// SideKinds lists the kinds of side bet, in the order in which they are shown.
func SideKinds() []StakeKind { return []StakeKind{OnPair, OnTrio} }

// on points to the chips on that kind, and is nil for a kind that is no side bet.
func (s *SideBets) on(kind StakeKind) *int {
	switch kind {
	case OnPair:
		return &s.Pair
	case OnTrio:
		return &s.Trio
	}
	return nil
}

// All yields the side bets that were made, with their chips.
func (s SideBets) All() iter.Seq2[StakeKind, int] {
	return func(yield func(StakeKind, int) bool) {
		for _, kind := range SideKinds() {
			if chips := *s.on(kind); chips != 0 && !yield(kind, chips) {
				return
			}
		}
	}
}

// Total is the chips on all of them.
func (s SideBets) Total() int { return s.Pair + s.Trio }

// Within returns the side bets without any that is above that bet.
func (s SideBets) Within(bet int) SideBets {
	for kind, chips := range s.All() {
		if chips > bet {
			*s.on(kind) = 0
		}
	}
	return s
}

// View shows side bets that have no cards yet.
func (s SideBets) View() (views []SideBetView) {
	for kind, chips := range s.All() {
		views = append(views, SideBetView{Kind: kind, Stake: chips})
	}
	return views
}

// WithSideBet returns a seat's side bets with that kind set, or cleared by 0. Its error is a [*Refusal].
func (r Rules) WithSideBet(side SideBets, bet int, kind StakeKind, amount int) (SideBets, error) {
	switch chips := side.on(kind); {
	case !r.SideBets:
		return side, refuse(NoSideBets, "side.not_here", "This table has no side bets.")
	case chips == nil:
		return side, refuse(BadSideBet, "side.unknown", "There is no side bet of that kind. Choose pair or trio.")
	case amount < 0 || amount%BetStep != 0:
		return side, refuse(BadSideBet, "side.step", "A side bet is a multiple of {step}, or 0 to clear it.", BetStep)
	case amount > 0 && bet == 0:
		return side, refuse(BadSideBet, "side.no_bet", "A side bet cannot be above the seat's own bet, so place that first.")
	case amount > bet:
		return side, refuse(BadSideBet, "side.above_bet", "A side bet cannot be above the seat's own bet of {bet}.", bet)
	default:
		*chips = amount
		return side, nil
	}
}

// AddSideBet reads a side bet written as SEAT:KIND:AMOUNT, such as 0:pair:10, onto that seat's bet.
func (r Rules) AddSideBet(bets []Bet, text string) error {
	parts := strings.Split(strings.ToLower(strings.Join(strings.Fields(text), "")), ":")
	unreadable := phrase.New("side.unreadable", "{text} is not a side bet: write SEAT:KIND:AMOUNT, as in 0:pair:10", phrase.Quoted(text))
	if len(parts) != 3 {
		return unreadable
	}
	seat, seatErr := strconv.Atoi(parts[0])
	amount, amountErr := strconv.Atoi(parts[2])
	if seatErr != nil || amountErr != nil {
		return unreadable
	}
	at := slices.IndexFunc(bets, func(bet Bet) bool { return bet.Seat == seat })
	if at < 0 {
		return phrase.New("side.no_seat", "the side bet {text} is on a seat that has no bet", phrase.Quoted(text))
	}
	bet, kind := &bets[at], StakeKind(parts[1])
	if chips := bet.Side.on(kind); chips != nil && *chips != 0 {
		return phrase.New("side.twice", "seat {seat} has two {kind} bets", seat, kind)
	}
	side, err := r.WithSideBet(bet.Side, bet.Amount, kind, amount)
	if err != nil {
		return aboutRefusal{phrase.New("side.refused", "side bet {text}: {cause}", phrase.Quoted(text), quote(err)), err}
	}
	bet.Side = side
	return nil
}
