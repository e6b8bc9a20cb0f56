package wire

import "time"

// Claim answers GET and POST /api/me/claim. It is empty when there is none.
type Claim struct {
	// Check is shown to the host too, who can so tell whose phone is asking.
	Check    string `json:"check,omitempty"`
	Declined bool   `json:"declined,omitempty"`
	// Code is a link code, once the host has approved.
	Code string `json:"code,omitempty"`
}

// HostClaim is a [Claim] as the host sees it.
type HostClaim struct {
	// Player is who asks, and Name what they typed.
	Player string `json:"player"`
	Name   string `json:"name"`
	Check  string `json:"check"`
	// Records lists those that go by such a name, the likeliest first.
	Records []ClaimedRecord `json:"records"`
}

// ClaimedRecord is a record that someone may be asking for.
type ClaimedRecord struct {
	Player  string `json:"player"`
	Name    string `json:"name"`
	Unnamed bool   `json:"unnamed,omitempty"`
	Look
	Balance int `json:"balance"`
	// Rounds counts those of nights and tournaments too, and LastVisit is the time of the last.
	Rounds    int       `json:"rounds"`
	LastVisit time.Time `json:"last_visit,omitzero"`
}

// Approval is the body of POST /api/host/claims/ID.
type Approval struct {
	// Record is the player ID of the record that is theirs.
	Record string `json:"record"`
}
