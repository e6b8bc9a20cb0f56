package wire

import "github.com/blackjack/blackjack/table"

// Result is a settled round, with all that is needed to check and replay it.
// Nonces, Bets and Seats are in dealing order.
type Result struct {
	Round  int              `json:"round"`
	Commit table.Commit     `json:"commit"`
	Secret table.Secret     `json:"secret"`
	Nonces []table.Nonce    `json:"nonces"`
	Seed   table.Seed       `json:"seed"`
	Bets   []int            `json:"bets"`
	Moves  []string         `json:"moves"`
	Dealer table.DealerView `json:"dealer"`
	// DealerTotals is the dealer's total after each card, for clients that show the draws one by one.
	DealerTotals []int        `json:"dealer_totals"`
	Seats        []ResultSeat `json:"seats"`
	// Stakes lists all that was staked, whatever its kind, with what it returned.
	Stakes table.Stakes `json:"stakes"`
	// Gone is there if the shoe lasts: the shoe as the round found it.
	Gone *table.Gone `json:"gone,omitempty"`
	// Pot is the jackpot that was played for.
	Pot             int  `json:"pot,omitempty"`
	DealerBlackjack bool `json:"dealer_blackjack,omitempty"`
}

// ResultSeat is a seat that was dealt in.
type ResultSeat struct {
	Seat   int    `json:"seat"`
	Player string `json:"player"`
	Bot    bool   `json:"bot,omitempty"`
	table.SeatResult
	// Staked is the chips that lay on its hands, doubles and splits included.
	Staked int `json:"staked"`
}

// Part is what a player alone is told of their part in a [Result].
type Part struct {
	// Funds is their [table.Record.Funds], so it is there only if they were short of chips.
	Funds []int `json:"funds,omitempty"`
	// Defaults is set if the table decided something for them, as their time ran out or they left.
	Defaults bool `json:"defaults,omitempty"`
}

// NewResult reveals a round, which must be settled and saved.
func NewResult(number int, record table.Record, settled table.Result) *Result {
	result := &Result{
		Round: number, Commit: record.Secret.Commit(), Secret: record.Secret, Seed: record.Seed(),
		Moves: record.Moves(), Stakes: settled.Stakes(record.Bets), Dealer: settled.Dealer, DealerBlackjack: settled.Dealer.Blackjack(),
	}
	if record.Rules.Jackpot {
		result.Pot = settled.Pot
	}
	if record.ShoeLasts() {
		result.Gone = new(record.Gone)
	}
	for i := range settled.Dealer.Cards {
		result.DealerTotals = append(result.DealerTotals, table.CountOf(settled.Dealer.Cards[:i+1]).Total())
	}
	for i, bet := range record.Bets {
		result.Nonces = append(result.Nonces, bet.Nonce)
		result.Bets = append(result.Bets, bet.Amount)
		seat := settled.Seats[i]
		result.Seats = append(result.Seats, ResultSeat{Seat: bet.Seat, Player: bet.Player, Bot: bet.Bot, SeatResult: seat, Staked: seat.OnHands()})
	}
	return result
}
