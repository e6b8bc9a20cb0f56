package wire

import (
	"time"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// Me answers GET /api/me.
type Me struct {
	Player string `json:"player"`
	// Balance includes chips that lie on a table.
	Balance int `json:"balance"`
	// Net is all that was won or lost in play. It equals Luck less MistakeCost and EdgeCost.
	Net         int     `json:"net"`
	Luck        float64 `json:"luck"`
	MistakeCost float64 `json:"mistake_cost"`
	EdgeCost    float64 `json:"edge_cost"`

	Rounds     int `json:"rounds"`
	Wins       int `json:"wins"`
	Losses     int `json:"losses"`
	Pushes     int `json:"pushes"`
	Blackjacks int `json:"blackjacks"`
	Jackpots   int `json:"jackpots"`
	Resets     int `json:"resets"`
	Decisions  int `json:"decisions"`
	Mistakes   int `json:"mistakes"`
	// Played counts the rounds of nights and tournaments too, which no other figure here does.
	Played int `json:"played"`
	// Trained is set once the player has answered a flashcard.
	Trained bool `json:"trained,omitempty"`
	// Weaknesses has the most costly first.
	Weaknesses []Weakness `json:"weaknesses"`
}

// Weakness counts one wrong move in one cell of the chart for one table's rules.
type Weakness struct {
	RuleSet    string            `json:"rules"`
	RuleValues table.Rules       `json:"rule_values"`
	House      map[string]string `json:"house,omitempty"`
	Cell       string            `json:"cell"`
	Times      int               `json:"times"`
	Cost       float64           `json:"cost"`
	Played     table.Move        `json:"played"`
	Best       table.Move        `json:"best"`
}

// Rounds answers GET /api/me/rounds, newest first.
type Rounds struct {
	Rounds []Round `json:"rounds"`
}

// Round is a settled round in a player's history.
type Round struct {
	Table      string            `json:"table"`
	Time       time.Time         `json:"time"`
	Rules      string            `json:"rules"`
	RuleValues table.Rules       `json:"rule_values"`
	House      map[string]string `json:"house,omitempty"`
	// Tournament marks a round that was played for tournament chips.
	Tournament bool `json:"tournament,omitempty"`
	// Night marks one that was played for a night's.
	Night bool `json:"night,omitempty"`
	// Balance is the player's own balance just after the round.
	Balance int              `json:"balance"`
	Result  Result           `json:"result"`
	Verdict strategy.Verdict `json:"verdict"`
	Part
}
