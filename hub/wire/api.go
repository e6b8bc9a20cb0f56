package wire

import (
	"time"

	"github.com/blackjack/blackjack/table"
)

// Device answers POST /api/device.
type Device struct {
	Device string `json:"device"`
	// New is set unless the ID came from the request's cookie.
	New bool `json:"new,omitempty"`
}

// Table answers GET /api/tables/CODE.
type Table struct {
	Code string `json:"code"`
	Name string `json:"name"`
	// Rules names the rule set that RuleValues started from.
	Rules      string      `json:"rules"`
	RuleValues table.Rules `json:"rule_values"`
	Listed     bool        `json:"listed"`
	FreeSeats  int         `json:"free_seats"`
	// People counts the seated players.
	People int `json:"people"`
	Pot    int `json:"pot,omitempty"`
}

// Tables answers GET /api/tables.
type Tables struct {
	Tables []Table `json:"tables"`
}

// NewTable is the body of POST /api/tables. Every field may be left out.
type NewTable struct {
	Name  string `json:"name,omitempty"`
	Rules string `json:"rules,omitempty"`
	// House holds house rules, each a string, a number or a boolean.
	House map[string]any `json:"house,omitempty"`
	// Listed is true unless given as false, which makes a table by link only.
	Listed *bool `json:"listed,omitempty"`
}

// Rounds answers GET /api/me/rounds, newest first.
type Rounds struct {
	Rounds []Round `json:"rounds"`
}

// Round is a settled round in a player's history.
type Round struct {
	Table      string      `json:"table"`
	Time       time.Time   `json:"time"`
	Rules      string      `json:"rules"`
	RuleValues table.Rules `json:"rule_values"`
	// Balance is the player's balance just after the round.
	Balance int    `json:"balance"`
	Result  Result `json:"result"`
}
