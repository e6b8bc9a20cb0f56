package wire

import (
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
)

// Device answers POST /api/device.
type Device struct {
	Device string `json:"device"`
	// New is set unless the ID came from the request's cookie.
	New bool `json:"new,omitempty"`
}

// Table answers GET /api/tables/CODE and POST /api/play.
type Table struct {
	Code string `json:"code"`
	Name string `json:"name"`
	// NamePhrase is there while the name is one that the server made up.
	NamePhrase phrase.Phrase `json:"name_phrase,omitzero"`
	// Rules names the rule set that RuleValues started from.
	Rules      string      `json:"rules"`
	RuleValues table.Rules `json:"rule_values"`
	// House lists how RuleValues differ from that set.
	House     map[string]string `json:"house,omitempty"`
	Listed    bool              `json:"listed"`
	FreeSeats int               `json:"free_seats"`
	Paused    bool              `json:"paused,omitempty"`
	Locked    bool              `json:"locked,omitempty"`
	// Tournament marks a table of one.
	Tournament bool `json:"tournament,omitempty"`
	Bots       int  `json:"bots,omitempty"`
	// People counts the seated players, bots aside.
	People int `json:"people"`
	Pot    int `json:"pot,omitempty"`
	// Waiting counts those in line for a seat.
	Waiting int `json:"waiting,omitempty"`
	// Seated lists the taken seats in order.
	Seated []Sitter `json:"seated,omitempty"`
	// Night is there for a night's table.
	Night *NightTable `json:"night,omitempty"`
}

// Sitter is who has a seat, as the lobby shows it.
type Sitter struct {
	Seat    int    `json:"seat"`
	Name    string `json:"name"`
	Unnamed bool   `json:"unnamed,omitempty"`
	Look
	Bot bool `json:"bot,omitempty"`
}

// Tables answers GET /api/tables.
type Tables struct {
	Tables []Table `json:"tables"`
	// Held lists the stakes of the player who asked, at unlisted tables too.
	Held []Held `json:"held,omitempty"`
	// HostTablesOnly is set while guests cannot open tables.
	HostTablesOnly bool `json:"host_tables_only,omitempty"`
}

// NewTable is the body of POST /api/tables. Every field may be left out.
type NewTable struct {
	Name  string `json:"name,omitempty"`
	Rules string `json:"rules,omitempty"`
	// House holds house rules, each a string, a number or a boolean.
	House map[string]any `json:"house,omitempty"`
	// Listed is true unless given as false, which makes a table by link only.
	Listed *bool `json:"listed,omitempty"`
	// Solo calls a table that has no Name "Your own table", in each reader's language.
	Solo bool `json:"solo,omitempty"`
}
