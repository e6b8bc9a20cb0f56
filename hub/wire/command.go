package wire

import (
	"encoding/json"
	"maps"
	"slices"
	"unicode/utf8"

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
}

// Shapes lists every type of command with its fields.
func Shapes() map[CommandType]Shape { return maps.Clone(shapes) }

// field points to the field with that JSON name, and says what it must hold.
func (c *Command) field(name string) (target any, kind string) {
	const number, text = "a whole number", "text"
	switch name {
	case "id":
		return &c.ID, number
	case "round":
		return &c.Round, number
	case "seat":
		return &c.Seat, number
	case "amount":
		return &c.Amount, number
	case "decision":
		return &c.Decision, number
	case "device":
		return &c.Device, text
	case "name":
		return &c.Name, text
	case "text":
		return &c.Text, text
	case "move":
		return &c.Move, text
	case "nonce":
		return &c.Nonce, "32 hex digits"
	default:
		return &c.On, "true or false"
	}
}

// MarshalJSON writes the fields that belong to the command's type.
func (c Command) MarshalJSON() ([]byte, error) {
	fields := map[string]any{"type": c.Type}
	for _, name := range slices.Concat(shapes[c.Type].Required, shapes[c.Type].Optional) {
		fields[name], _ = c.field(name)
	}
	return json.Marshal(fields)
}

// DecodeCommand reads a message strictly: a missing, unknown or ill-typed field
// is an [*Error]. Even then the command has its ID, if that could be read.
func DecodeCommand(message []byte) (Command, error) {
	if c, plain := decodePlain(message); plain {
		return c, nil
	}
	return decodeAny(message)
}

func decodeAny(message []byte) (Command, error) {
	var c Command
	var fields map[string]json.RawMessage
	if !utf8.Valid(message) || json.Unmarshal(message, &fields) != nil || fields == nil {
		return c, Errorf(BadMessage, "The server could not read that message: it must be one JSON object.")
	}
	_ = json.Unmarshal(fields["id"], &c.ID) // A bad id is reported with the other fields.
	if json.Unmarshal(fields["type"], &c.Type) != nil || c.Type == "" {
		return c, Errorf(BadMessage, "The message needs a type.")
	}
	delete(fields, "type")
	shape, known := shapes[c.Type]
	if !known {
		return c, Errorf(UnknownType, "The server knows no message of type %.40q.", c.Type)
	}
	for i, name := range slices.Concat(shape.Required, shape.Optional) {
		value, given := fields[name]
		delete(fields, name)
		target, kind := c.field(name)
		if !given || string(value) == "null" {
			if i < len(shape.Required) {
				return c, Errorf(BadMessage, "The field %q is missing: it must be %s.", name, kind)
			}
		} else if json.Unmarshal(value, target) != nil {
			return c, Errorf(BadMessage, "The %s must be %s.", name, kind)
		}
	}
	if len(fields) > 0 {
		return c, Errorf(BadMessage, "A %s message has no field %.40q.", c.Type, slices.Sorted(maps.Keys(fields))[0])
	}
	return c, nil
}
