package wire

import (
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
	"github.com/blackjack/blackjack/table/tourney"
)

// Status is how far a tournament or a night has come.
type Status string

// The statuses. A server with neither answers with None alone.
const (
	None     Status = "none"
	Entering Status = "entering"
	Running  Status = "running"
	Finished Status = "finished"
)

// Tournament answers GET /api/tournament, and every change of it.
type Tournament struct {
	Status     Status            `json:"status"`
	Name       string            `json:"name"`
	NamePhrase phrase.Phrase     `json:"name_phrase,omitzero"`
	Rules      string            `json:"rules"`
	House      map[string]string `json:"house,omitempty"`
	RuleValues table.Rules       `json:"rule_values"`
	Chips      int               `json:"chips"`
	Hands      int               `json:"hands"`
	Stage      int               `json:"stage"`
	Paused     bool              `json:"paused,omitempty"`
	Entrants   []tourney.Entrant `json:"entrants,omitempty"`
	Tables     []TournamentTable `json:"tables,omitempty"`
	// Placed lists those who have finished, the best first. At the end that is everyone.
	Placed []tourney.Placing `json:"placed,omitempty"`
	// FinishedMS says how long ago it finished, where that is known.
	FinishedMS int `json:"finished_ms,omitempty"`
	// Looks has each entrant's, by player ID.
	Looks map[string]Look `json:"looks,omitempty"`
	// You is the player who asked, if the request had a device ID, and YourName the name that they or the host chose.
	You      string `json:"you,omitempty"`
	YourName string `json:"your_name,omitempty"`
	// Visitor is set if that player has no record yet.
	Visitor bool `json:"visitor,omitempty"`
}

// TournamentTable is a table of the present stage.
type TournamentTable struct {
	Code       string        `json:"code"`
	Name       string        `json:"name"`
	NamePhrase phrase.Phrase `json:"name_phrase,omitzero"`
	Heat
}

// Heat is how a tournament's table stands after its last settled hand.
type Heat struct {
	// Hand is the one being bet on or played, of Hands. In a tie-break, Extra counts on from 1.
	Hand  int `json:"hand"`
	Hands int `json:"hands"`
	Extra int `json:"extra,omitempty"`
	// Through is how many go on, and is left out in the final.
	Through int `json:"through,omitempty"`
	// First is the seat that is dealt first in this hand.
	First int  `json:"first"`
	Over  bool `json:"over,omitempty"`
	// Standings has the best first.
	Standings []Standing `json:"standings"`
}

// Standing is a player's place at a tournament's table.
type Standing struct {
	tourney.Placing
	// Out is set for a player who cannot cover the minimum, and Plays for one who is in this hand.
	Out   bool `json:"out,omitempty"`
	Plays bool `json:"plays,omitempty"`
}

// NewHeat shows a heat.
func NewHeat(h tourney.Heat) *Heat {
	shown := &Heat{Hand: min(h.Played+1, h.Hands), Hands: h.Hands, Through: h.Through, Over: h.Over}
	if order := h.Order(); len(order) > 0 {
		shown.First, shown.Extra = order[0], h.Extra()
	}
	for _, s := range h.Standings() {
		placing := tourney.Placing{Entrant: s.Entrant, Place: h.Place(s), Chips: s.Chips}
		shown.Standings = append(shown.Standings, Standing{Placing: placing, Out: h.Out(s), Plays: h.Plays(s)})
	}
	return shown
}

// NewTournament is the body of POST /api/host/tournament. Every field may be left out.
type NewTournament struct {
	Name  string         `json:"name,omitempty"`
	Rules string         `json:"rules,omitempty"`
	House map[string]any `json:"house,omitempty"`
	Chips *int           `json:"chips,omitempty"`
	Hands *int           `json:"hands,omitempty"`
}

// TournamentChange is the body of PATCH /api/host/tournament. What is left out stays.
type TournamentChange struct {
	// Bots is how many entrants are bots, and Remove takes out an entrant. Both are for before the start.
	Bots   *int   `json:"bots,omitempty"`
	Remove string `json:"remove,omitempty"`
	Paused *bool  `json:"paused,omitempty"`
	// Status is Running to start, or Finished to place everyone as they stand.
	Status Status `json:"status,omitempty"`
}

// Entry is the body of PUT /api/tournament/entry. Without a name the player keeps theirs.
type Entry struct {
	Name string `json:"name,omitempty"`
}
