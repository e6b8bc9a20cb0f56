package wire

import (
	"time"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
	"github.com/blackjack/blackjack/table/tourney"
)

// Closing is the status of a night whose last hands are being played.
const Closing Status = "closing"

// What a [NewNight] leaves out.
const (
	DefaultNightChips   = 1000
	DefaultNightMinutes = 60
)

// Night answers GET /api/night, and every change of it. Without a night its lists are empty.
type Night struct {
	NightBrief
	Rules      string            `json:"rules,omitempty"`
	House      map[string]string `json:"house,omitempty"`
	RuleValues *table.Rules      `json:"rule_values,omitempty"`
	// Rebuys is how many each guest may take, and is left out where there is no limit.
	Rebuys *int `json:"rebuys,omitempty"`
	// Tables lists those at which anyone sits.
	Tables []Table `json:"tables"`
	// Standings has the best first. It is empty during the last hands.
	Standings []NightStanding `json:"standings"`
	// Moments lists what has lately happened at the tables, the newest last.
	Moments []Moment `json:"moments,omitempty"`
	Honours []Honour `json:"honours,omitempty"`
	// Raffle lists the IDs of its winners as they were drawn.
	Raffle []string `json:"raffle,omitempty"`
	// Tournament marks one among the past nights. Its standings have chips and no score.
	Tournament bool      `json:"tournament,omitempty"`
	Finished   time.Time `json:"finished,omitzero"`
	// Table answers an entry with the code of the guest's own.
	Table string `json:"table,omitempty"`
}

// NightBrief answers GET /api/night/brief. Its size does not depend on the number of guests.
type NightBrief struct {
	Status     Status        `json:"status"`
	ID         int           `json:"id,omitempty"`
	Name       string        `json:"name"`
	NamePhrase phrase.Phrase `json:"name_phrase,omitzero"`
	// TimeLeftMS is there until the last hands, and FinishedMS says how long ago the night finished.
	TimeLeftMS int  `json:"time_left_ms,omitempty"`
	FinishedMS int  `json:"finished_ms,omitempty"`
	Paused     bool `json:"paused,omitempty"`
	// Chips is a fresh stack.
	Chips  int `json:"chips,omitempty"`
	Guests int `json:"guests,omitempty"`
	// Drawn counts the raffle's winners.
	Drawn int `json:"drawn,omitempty"`
	// Line is what the host has just said to every screen.
	Line *HostLine `json:"line,omitempty"`
	// You is there if the request's player is a guest, and YourName if they have chosen a name.
	You      *NightYou `json:"you,omitempty"`
	YourName string    `json:"your_name,omitempty"`
}

// NightStanding is a guest as of their last settled round.
type NightStanding struct {
	Player  string `json:"player"`
	Name    string `json:"name"`
	Unnamed bool   `json:"unnamed,omitempty"`
	Look
	// Place is shared by equal scores, and left out during the last hands.
	Place int `json:"place,omitempty"`
	Chips int `json:"chips"`
	// Bought is all that the guest was given, and Score is Chips less that.
	Bought int `json:"bought"`
	Score  int `json:"score"`
	Rounds int `json:"rounds"`
	Rebuys int `json:"rebuys,omitempty"`
	// Table is the code of the one that they sit at, if any.
	Table string `json:"table,omitempty"`
	// Finish explains a place in a past tournament.
	Finish tourney.Finish `json:"finish,omitzero"`
}

// NightYou is the standing of the guest who asked.
type NightYou struct {
	NightStanding
	// Behind is the gap to NextPlace, the next one up. In first place, Lead is that to the next guest.
	Behind    int `json:"behind,omitempty"`
	NextPlace int `json:"next_place,omitempty"`
	Lead      int `json:"lead,omitempty"`
	// RebuysLeft is left out where there is no limit.
	RebuysLeft *int `json:"rebuys_left,omitempty"`
	CanRebuy   bool `json:"can_rebuy,omitempty"`
}

// HostLine is a line from the host. Another has another ID.
type HostLine struct {
	ID   int    `json:"id"`
	Text string `json:"text"`
}

// Moment is a stake that won enough for the whole room to hear of it. IDs rise.
type Moment struct {
	ID      int    `json:"id"`
	Player  string `json:"player"`
	Name    string `json:"name"`
	Unnamed bool   `json:"unnamed,omitempty"`
	Look
	Kind  table.StakeKind `json:"kind"`
	Hit   table.SideHit   `json:"hit,omitempty"`
	Chips int             `json:"chips"`
}

// HonourKind is what an [Honour] is for.
type HonourKind string

// The kinds. The figure of the first two is chips, and of the last a count.
const (
	BiggestWin     HonourKind = "biggest_win"
	BestComeback   HonourKind = "best_comeback"
	MostBlackjacks HonourKind = "most_blackjacks"
)

// Honour goes to the best at one thing among the guests who are not on the podium, or among all if everyone is.
type Honour struct {
	Kind   HonourKind `json:"kind"`
	Player string     `json:"player"`
	Figure int        `json:"figure"`
}

// Nights answers GET /api/host/nights, the newest first.
type Nights struct {
	Nights []Night `json:"nights"`
}

// NightTable is how a night's table stands.
type NightTable struct {
	// LastHand is which of the LastHands is being bet on or played. It is left out before them, and after.
	LastHand  int `json:"last_hand,omitempty"`
	LastHands int `json:"last_hands,omitempty"`
	// Over is set once they have all been played.
	Over bool `json:"over,omitempty"`
}

// NewNight is the body of POST /api/host/night. Every field may be left out.
type NewNight struct {
	Name    string         `json:"name,omitempty"`
	Rules   string         `json:"rules,omitempty"`
	House   map[string]any `json:"house,omitempty"`
	Chips   *int           `json:"chips,omitempty"`
	Minutes *int           `json:"minutes,omitempty"`
	Rebuys  *int           `json:"rebuys,omitempty"`
}

// NightChange is the body of PATCH /api/host/night. What is left out stays.
type NightChange struct {
	// Minutes is the time left.
	Minutes *int  `json:"minutes,omitempty"`
	Paused  *bool `json:"paused,omitempty"`
	// Status is Closing to call the last hands, or Finished to end at once.
	Status Status `json:"status,omitempty"`
	// Line goes to every screen. A blank one takes the last away.
	Line *string `json:"line,omitempty"`
}

// NightEntry is the body of PUT /api/night/entry. Every field may be left out.
type NightEntry struct {
	Name string `json:"name,omitempty"`
	// Table is the code of one to move to, and NewTable asks for an empty one that friends can follow to.
	Table    string `json:"table,omitempty"`
	NewTable bool   `json:"new_table,omitempty"`
}
