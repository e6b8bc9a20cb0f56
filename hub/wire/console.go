package wire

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
