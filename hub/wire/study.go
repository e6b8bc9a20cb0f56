package wire

import (
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// Strategy answers GET /api/strategy.
type Strategy struct {
	// EdgePercent is the house edge before the jackpot.
	EdgePercent float64        `json:"edge_percent"`
	Chart       strategy.Chart `json:"chart"`
	RuleValues  table.Rules    `json:"rule_values"`
	// SideBets is there if the rules have them.
	SideBets []strategy.SideOdds `json:"side_bets,omitempty"`
}

// Practice answers GET /api/practice.
type Practice struct {
	// Seed deals a lone seat a hand from the cell that was asked for.
	Seed table.Seed `json:"seed"`
	// AllIn is set if the hand is in that cell only for a player with no chips beyond the bet.
	AllIn bool `json:"all_in,omitempty"`
}

// Answered is the body of POST /api/me/training.
type Answered struct {
	Cell  string `json:"cell"`
	Right bool   `json:"right"`
}

// Training answers GET and POST /api/me/training.
type Training struct {
	// Cells has every cell of the chart that has a flashcard.
	Cells map[string]Progress `json:"cells"`
}

// Progress is how a player has done on the flashcards of one cell.
type Progress struct {
	// Streak counts the right answers since the last wrong one.
	Streak   int  `json:"streak,omitempty"`
	Misses   int  `json:"misses,omitempty"`
	Mastered bool `json:"mastered,omitempty"`
}

// Replay is the body of POST /api/replay.
type Replay struct {
	Rules string         `json:"rules,omitempty"`
	House map[string]any `json:"house,omitempty"`
	Seed  string         `json:"seed"`
	Bets  []int          `json:"bets"`
	// Gone is the [Result.Gone]. Left out, the shoe is full.
	Gone string `json:"gone,omitempty"`
	// Seats numbers the seat of each bet. Left out, they count from 0.
	Seats []int `json:"seats,omitempty"`
	// Side lists the side bets, each as SEAT:KIND:AMOUNT with a seat's number.
	Side []string `json:"side,omitempty"`
	// Moves is how the round was played. Left out, basic strategy stands in for it.
	Moves []string `json:"moves,omitzero"`
	// Mine lists the seats to try again, and Line their moves so far.
	Mine []int    `json:"mine"`
	Line []string `json:"line,omitempty"`
	// Pot is the [Result.Pot], and Bots lists the seats that cannot win it. Left out, a jackpot has no amount.
	Pot  int   `json:"pot,omitempty"`
	Bots []int `json:"bots,omitempty"`
	// Funds is the player's [Part.Funds]. Left out, the player can afford everything.
	Funds []int `json:"funds,omitempty"`
}

// Attempt answers POST /api/replay.
type Attempt struct {
	RuleValues table.Rules `json:"rule_values"`
	// State is the replay as a table would show it. The commit, secret and nonces of its Result are zeros.
	State State `json:"state"`
	// Original is there once the replay is over.
	Original *Result `json:"original,omitempty"`
}
