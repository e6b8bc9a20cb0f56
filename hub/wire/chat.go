package wire

// The types of a [ChatLine] and a [Reaction].
const (
	TypeChat     = "chat"
	TypeReaction = "reaction"
)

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
