package wire

// Look is how a player is told from others at a glance. docs/protocol.md lists the values.
type Look struct {
	Colour string `json:"colour,omitempty"`
	Emblem string `json:"emblem,omitempty"`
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

// WiFiCode answers GET /api/party/wifi. It is empty where there is none to show.
type WiFiCode struct {
	Name string `json:"name,omitempty"`
	// QR is SVG, and holds the password too.
	QR string `json:"qr,omitempty"`
}
