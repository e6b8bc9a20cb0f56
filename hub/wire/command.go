package wire

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/blackjack/blackjack/table"
)

// A socket may send MessageRate messages a second, and MessageBurst at once.
const (
	MessageRate  = 30
	MessageBurst = 60
)

// CommandType is the type of a client's message.
type CommandType string

// What a client may send. All but Hello, Watch and Ping carry an id.
const (
	Hello     CommandType = "hello"
	Watch     CommandType = "watch"
	Ping      CommandType = "ping"
	Sit       CommandType = "sit"
	Leave     CommandType = "leave"
	Bet       CommandType = "bet"
	Deal      CommandType = "deal"
	SitOut    CommandType = "sit_out"
	StepAside CommandType = "step_aside"
	Insure    CommandType = "insure"
	Move      CommandType = "move"
	Reset     CommandType = "reset"
	Rename    CommandType = "rename"
	Chat      CommandType = "chat"
	Wait      CommandType = "wait"
	AddBot    CommandType = "add_bot"
	RemoveBot CommandType = "remove_bot"
	Goodbye   CommandType = "goodbye"
	SideBet   CommandType = "side_bet"
	SetLook   CommandType = "set_look"
	React     CommandType = "react"
)

// Command is any message from a client. Only the fields of its Type count.
type Command struct {
	Type     CommandType
	ID       int
	Device   string
	Name     string
	Text     string
	Round    int
	Seat     int
	Amount   int
	Nonce    table.Nonce
	On       bool
	Decision int
	Move     table.Move
	Kind     table.StakeKind
	Look     Look
	Reaction string
}

// Shape names the fields of one type of command.
type Shape struct{ Required, Optional []string }

var shapes = map[CommandType]Shape{
	Hello:     {Optional: []string{"id", "device", "name"}},
	Watch:     {Optional: []string{"device"}},
	Ping:      {},
	Sit:       {Required: []string{"id", "seat"}},
	Leave:     {Required: []string{"id", "seat"}},
	Bet:       {Required: []string{"id", "round", "seat", "amount"}, Optional: []string{"nonce"}},
	Deal:      {Required: []string{"id", "round"}},
	SitOut:    {Required: []string{"id", "on"}},
	StepAside: {Required: []string{"id", "on"}},
	Insure:    {Required: []string{"id", "round", "seat", "amount"}},
	Move:      {Required: []string{"id", "decision", "move"}},
	Reset:     {Required: []string{"id"}},
	Rename:    {Required: []string{"id", "name"}},
	Chat:      {Required: []string{"id", "text"}},
	Wait:      {Required: []string{"id", "on"}},
	AddBot:    {Required: []string{"id"}},
	RemoveBot: {Required: []string{"id"}},
	Goodbye:   {Required: []string{"id"}},
	SideBet:   {Required: []string{"id", "round", "seat", "kind", "amount"}},
	SetLook:   {Required: []string{"id", "colour", "emblem"}},
	React:     {Required: []string{"id", "reaction"}},
}

// Shapes lists every type of command with its fields.
func Shapes() map[CommandType]Shape { return maps.Clone(shapes) }

// field points to the field with that JSON name.
func (c *Command) field(name string) any {
	switch name {
	case "id":
		return &c.ID
	case "round":
		return &c.Round
	case "seat":
		return &c.Seat
	case "amount":
		return &c.Amount
	case "decision":
		return &c.Decision
	case "device":
		return &c.Device
	case "name":
		return &c.Name
	case "text":
		return &c.Text
	case "move":
		return &c.Move
	case "kind":
		return (*string)(&c.Kind)
	case "colour":
		return &c.Look.Colour
	case "emblem":
		return &c.Look.Emblem
	case "reaction":
		return &c.Reaction
	case "nonce":
		return &c.Nonce
	default:
		return &c.On
	}
}

// MarshalJSON writes the fields that belong to the command's type.
func (c Command) MarshalJSON() ([]byte, error) {
	fields := map[string]any{"type": c.Type}
	for _, name := range slices.Concat(shapes[c.Type].Required, shapes[c.Type].Optional) {
		fields[name] = c.field(name)
	}
	return json.Marshal(fields)
}
