// Package wire defines what the server and its clients say to each other, over
// the socket and over HTTP. docs/protocol.md is the reference, and the browser
// client's types are generated from these.
package wire

import (
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
	"github.com/blackjack/blackjack/table/strategy"
)

//go:generate go run ./tsgen ../../webclient/src/wire.gen.ts

// The types of the server's messages. Clients ignore any they do not know.
const (
	TypeState = "state"
	TypeError = "error"
	TypePong  = "pong"
)

// State is the whole table as one socket sees it.
type State struct {
	Shared
	You You `json:"you"`
}

// Shared is the part of a [State] that is the same for everyone.
type Shared struct {
	Type    string           `json:"type"`
	Version string           `json:"version"`
	Round   int              `json:"round"`
	Phase   table.Phase      `json:"phase"`
	Commit  table.Commit     `json:"commit"`
	Pot     int              `json:"pot,omitempty"`
	Dealer  table.DealerView `json:"dealer"`
	Seats   []Seat           `json:"seats"`
	Turn    *Turn            `json:"turn,omitempty"`
	// Gone is there if the shoe lasts: what it has lost to the rounds before this one.
	Gone *table.Gone `json:"gone,omitempty"`
	// TimeLeftMS is what remains of ClockMS. Both are left out while no clock runs.
	TimeLeftMS int `json:"time_left_ms,omitempty"`
	ClockMS    int `json:"clock_ms,omitempty"`
	// TableName follows the host's renaming.
	TableName string `json:"table_name,omitempty"`
	// TableNamePhrase is there while the name is one that the server made up.
	TableNamePhrase phrase.Phrase `json:"table_name_phrase,omitzero"`
	// Tournament is how far the server's tournament has come, and is left out while there is none.
	Tournament Status `json:"tournament,omitempty"`
	// Night is the same for the server's night.
	Night Status `json:"night,omitempty"`
	// Paused is a sentence that says why the table takes no commands just now.
	Paused       string        `json:"paused,omitempty"`
	PausedPhrase phrase.Phrase `json:"paused_phrase,omitzero"`
	PausedByHost bool          `json:"paused_by_host,omitempty"`
	Locked       bool          `json:"locked,omitempty"`
	Result       *Result       `json:"result,omitempty"`
	// Heat is there at a tournament's table.
	Heat *Heat `json:"heat,omitempty"`
	// NightTable is there at a night's table.
	NightTable *NightTable `json:"night_table,omitempty"`
}

// Seat is a taken seat.
type Seat struct {
	Seat    int    `json:"seat"`
	Player  string `json:"player"`
	Name    string `json:"name"`
	Unnamed bool   `json:"unnamed,omitempty"`
	Look
	Bet int `json:"bet"`
	table.SeatView
	// Staked is the chips on the seat's hands, doubles and splits included.
	Staked int `json:"staked,omitempty"`
	// Winnings is the player's net result at this table tonight.
	Winnings int `json:"winnings,omitempty"`
	// Streak counts the player's winning rounds here since their last losing one.
	Streak     int  `json:"streak,omitempty"`
	Bot        bool `json:"bot,omitempty"`
	Ready      bool `json:"ready,omitempty"`
	Away       bool `json:"away,omitempty"`
	SittingOut bool `json:"sitting_out,omitempty"`
	Aside      bool `json:"aside,omitempty"`
	Leaving    bool `json:"leaving,omitempty"`
}

// Turn is the first hand in dealing order that is to act.
type Turn struct {
	Seat     int `json:"seat"`
	Hand     int `json:"hand"`
	Decision int `json:"decision"`
}

// Decision is one of a player's hands that is to act, with the number that its move must name.
type Decision struct {
	Seat     int           `json:"seat"`
	Hand     int           `json:"hand"`
	Decision int           `json:"decision"`
	Moves    table.Options `json:"moves"`
}

// Upcoming is a hand whose turn is still to come, with the moves it will have.
type Upcoming struct {
	Seat  int           `json:"seat"`
	Hand  int           `json:"hand"`
	Moves table.Options `json:"moves"`
}

// You is the part of a [State] for one socket alone. A watcher has no Player.
type You struct {
	Player string `json:"player,omitempty"`
	Name   string `json:"name,omitempty"`
	// Unnamed is set while Name is one that the server made up. It means the same beside any player's name.
	Unnamed bool `json:"unnamed,omitempty"`
	Look
	Ack     int `json:"ack"`
	Balance int `json:"balance"`
	// Bet and SideBets are this player's at a tournament's table, where the seats show none until the deal.
	Bet      int                 `json:"bet,omitempty"`
	SideBets []table.SideBetView `json:"side_bets,omitempty"`
	// Decisions has one for each of this player's seats that is to act, in dealing order.
	Decisions []Decision `json:"decisions,omitempty"`
	// Moves is there while the state's Turn is this player's.
	Moves *table.Options `json:"moves,omitempty"`
	// Upcoming is this player's next hand to act, while the Turn is another's.
	Upcoming *Upcoming `json:"upcoming,omitempty"`
	// Insurance lists this player's seats that have yet to answer.
	Insurance []table.Offer `json:"insurance,omitempty"`
	CanReset  bool          `json:"can_reset,omitempty"`
	// Verdict is the coach's on this player's part in the state's Result.
	Verdict *strategy.Verdict `json:"verdict,omitempty"`
	// TimedOut is set while the table plays defaults for this player, and then with that round's Result.
	TimedOut bool `json:"timed_out,omitempty"`
	// Waiting is set while this player is in line for a seat.
	Waiting bool `json:"waiting,omitempty"`
	// Visitor is set until the player's first settled round gives them a record.
	Visitor bool `json:"visitor,omitempty"`
	// Held lists this player's stakes at other tables, which Balance leaves out.
	Held []Held `json:"held,omitempty"`
	// GivenAway lists the extra seats that went to newcomers, until this player's next round is settled.
	GivenAway []int `json:"given_away,omitempty"`
	// Part is this player's in the state's Result.
	Part
}

// Held is a player's chips at stake at one table.
type Held struct {
	Table string `json:"table"`
	Chips int    `json:"chips"`
}
