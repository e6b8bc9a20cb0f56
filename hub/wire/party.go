package wire

import "time"

// The types of a [ChatLine] and a [Reaction].
const (
	TypeChat     = "chat"
	TypeReaction = "reaction"
)

// Look is how a player is told from others at a glance. docs/protocol.md lists the values.
type Look struct {
	Colour string `json:"colour,omitempty"`
	Emblem string `json:"emblem,omitempty"`
}

// ChatLine is something said at the table. It goes to those who are there, and is not stored.
type ChatLine struct {
	Type    string `json:"type"`
	Player  string `json:"player"`
	Name    string `json:"name"`
	Unnamed bool   `json:"unnamed,omitempty"`
	Text    string `json:"text"`
	Look
}

// Reaction is a gesture from a player, with a seat or without. Like chat, it is not stored.
type Reaction struct {
	Type     string `json:"type"`
	Player   string `json:"player"`
	Name     string `json:"name"`
	Unnamed  bool   `json:"unnamed,omitempty"`
	Reaction string `json:"reaction"`
	Look
}

// Party answers GET and POST /api/party.
type Party struct {
	// GuestURL is the address to hand out, where the one that was asked is no good to guests.
	GuestURL    string `json:"guest_url,omitempty"`
	HasPassword bool   `json:"has_password,omitempty"`
	// Barred is why this device may not come in, if it may not: PasswordNeeded or Banned.
	Barred Code `json:"barred,omitempty"`
	// Full is set while the server takes no more sockets, which a browser cannot learn from a refused one.
	Full bool `json:"full,omitempty"`
}

// Secret is the body of a request that offers a password or a code.
type Secret struct {
	Secret string `json:"secret"`
}

// LinkCode leads another browser to a player's record.
type LinkCode struct {
	Code string `json:"code"`
	// Seconds is how long it works, URL opens it and QR is that as SVG. A recovery code has none of them.
	Seconds int    `json:"seconds,omitempty"`
	URL     string `json:"url,omitempty"`
	QR      string `json:"qr,omitempty"`
}

// Console answers GET /api/host, and every act of the host's.
type Console struct {
	GuestURL string `json:"guest_url"`
	// CannotSave is set while the store cannot be written, and tables are paused for that.
	CannotSave bool  `json:"cannot_save,omitempty"`
	Store      Store `json:"store"`
	// Full is as in a [Party].
	Full bool `json:"full,omitempty"`
	// NoGuests is set when no other device has connected in the first minute or since.
	NoGuests   bool           `json:"no_guests,omitempty"`
	Password   string         `json:"password"`
	Tables     []ConsoleTable `json:"tables"`
	Tournament Tournament     `json:"tournament"`
	Night      Night          `json:"night"`
	// Claims lists those who say that they have played here before, the first to ask first.
	Claims []HostClaim `json:"claims,omitempty"`
	WiFi   WiFi        `json:"wifi,omitzero"`
	// Public is set under a public URL, where no Wi-Fi is shown.
	Public bool `json:"public,omitempty"`
	// Guests holds everyone at a table, in the tournament or the night, or under a sanction.
	Guests []Guest `json:"guests"`
	// Player is the one whom the act was about, at a table or not.
	Player         *Guest `json:"player,omitempty"`
	HostTablesOnly bool   `json:"host_tables_only,omitempty"`
}

// Store is how things stand with the file that keeps the chips.
type Store struct {
	// SnapshotSeconds is the age of the latest snapshot, and nil if there is none.
	SnapshotSeconds *int `json:"snapshot_seconds,omitempty"`
	// SnapshotFailed is set from an attempt that fails until one succeeds.
	SnapshotFailed bool `json:"snapshot_failed,omitempty"`
	// Repair is the command to run, once the file has been found damaged.
	Repair string `json:"repair,omitempty"`
	// Mishap is "deleted", "replaced" or "written_over" once another program has done that to the file.
	Mishap string `json:"mishap,omitempty"`
	// SavedAs is then where the chips are, and empty while no file has them.
	SavedAs string `json:"saved_as,omitempty"`
	// Incomplete is set if that file was rebuilt, and may lack some chips.
	Incomplete bool `json:"incomplete,omitempty"`
	// Unused is a file with chips that the server started without.
	Unused string `json:"unused,omitempty"`
	// Restore is the command that makes one of those two the store.
	Restore string `json:"restore,omitempty"`
}

// PartyChange is the body of PATCH /api/host/party. What is left out stays.
type PartyChange struct {
	// HostTablesOnly keeps guests from opening tables, by Play now too.
	HostTablesOnly *bool `json:"host_tables_only,omitempty"`
}

// ConsoleTable is a table as the host sees it.
type ConsoleTable struct {
	Table
	TurnSeconds int `json:"turn_seconds"`
	BetSeconds  int `json:"bet_seconds"`
}

// Guest is a player as the host sees them.
type Guest struct {
	Player  string `json:"player"`
	Name    string `json:"name"`
	Unnamed bool   `json:"unnamed,omitempty"`
	Balance int    `json:"balance"`
	Rounds  int    `json:"rounds"`
	// Tables lists where they sit or watch.
	Tables     []string `json:"tables,omitempty"`
	KickedFrom []string `json:"kicked_from,omitempty"`
	Muted      bool     `json:"muted,omitempty"`
	Banned     bool     `json:"banned,omitempty"`
	Look
	// NightChips is there for a guest of the night that is on.
	NightChips *int `json:"night_chips,omitempty"`
}

// Guests answers GET /api/host/records.
type Guests struct {
	Guests []Guest `json:"guests"`
}

// TableChange is the body of PATCH /api/host/tables/CODE. What is left out stays.
type TableChange struct {
	Name        *string `json:"name,omitempty"`
	Paused      *bool   `json:"paused,omitempty"`
	Locked      *bool   `json:"locked,omitempty"`
	TurnSeconds *int    `json:"turn_seconds,omitempty"`
	BetSeconds  *int    `json:"bet_seconds,omitempty"`
}

// GuestChange is the body of PATCH /api/host/players/ID. What is left out stays.
type GuestChange struct {
	Name   *string `json:"name,omitempty"`
	Muted  *bool   `json:"muted,omitempty"`
	Banned *bool   `json:"banned,omitempty"`
	// Kicked bars the player from the tables they are at now. False lets them back to all.
	Kicked *bool `json:"kicked,omitempty"`
}

// Gift is the body of POST /api/host/players/ID/chips.
type Gift struct {
	// Chips takes some back if negative.
	Chips int `json:"chips"`
}

// WiFi is the body of PUT /api/host/wifi. A blank name takes it off the TV, and no password stands for an open network.
type WiFi struct {
	Name     string `json:"name"`
	Password string `json:"password,omitempty"`
}

// WiFiCode answers GET /api/party/wifi. It is empty where there is none to show.
type WiFiCode struct {
	Name string `json:"name,omitempty"`
	// QR is SVG, and holds the password too.
	QR string `json:"qr,omitempty"`
}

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
