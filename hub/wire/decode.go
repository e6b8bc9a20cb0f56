package wire

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
)

// DecodeCommand reads a message strictly: a missing, unknown or ill-typed field
// is an [*Error]. Even then the command has its ID, if that could be read.
func DecodeCommand(message []byte) (c Command, err error) {
	fields := fieldsOf(message)
	if fields == nil {
		return c, Refuse(BadMessage, "message.unreadable", "The server could not read that message: it must be one JSON object.")
	}
	err = c.read(fields)
	return c, err
}

// fieldsOf gives an object's values as they were written, or nil for any other text. A struct would take names in any letter case.
func fieldsOf(message []byte) map[string]string {
	object := gjson.ParseBytes(message)
	if !utf8.Valid(message) || !json.Valid(message) || !object.IsObject() {
		return nil
	}
	fields := map[string]string{}
	for name, value := range object.ForEach {
		fields[name.Str] = value.Raw
	}
	return fields
}

// read takes each field that it has read out of fields.
func (c *Command) read(fields map[string]string) error {
	c.set("id", gjson.Parse(fields["id"])) // A bad id leaves the refusal without one.
	if c.Type = CommandType(gjson.Parse(fields["type"]).Str); c.Type == "" {
		return Refuse(BadMessage, "message.no_type", "The message needs a type.")
	}
	delete(fields, "type")
	shape, known := shapes[c.Type]
	if !known {
		return Refuse(UnknownType, "message.unknown_type", "The server knows no message of type {type}.", excerpt(string(c.Type)))
	}
	for i, name := range slices.Concat(shape.Required, shape.Optional) {
		switch value := gjson.Parse(fields[name]); {
		case value.Type == gjson.Null && i < len(shape.Required):
			return c.missing(name)
		case value.Type != gjson.Null && !c.set(name, value):
			return c.illTyped(name)
		}
		delete(fields, name)
	}
	if len(fields) > 0 {
		first := slices.Sorted(maps.Keys(fields))[0]
		return Refuse(BadMessage, "message.unknown_field", "A {type} message has no field {field}.", c.Type, excerpt(first))
	}
	return nil
}

// set reports whether the value is of the field's kind.
func (c *Command) set(name string, value gjson.Result) (fits bool) {
	switch field := c.field(name).(type) {
	case *int:
		n, err := strconv.Atoi(value.Raw)
		if fits = err == nil; fits {
			*field = n
		}
	case *bool:
		*field, fits = value.Bool(), value.IsBool()
	case *string:
		*field, fits = value.Str, value.Type == gjson.String
	case *table.Move:
		*field, fits = table.Move(value.Str), value.Type == gjson.String
	case *table.Nonce:
		fits = field.UnmarshalText([]byte(value.Str)) == nil
	}
	return fits
}

func (c *Command) missing(name string) error {
	switch field := phrase.Quoted(name); c.field(name).(type) {
	case *int:
		return Refuse(BadMessage, "message.missing_number", "The field {field} is missing: it must be a whole number.", field)
	case *bool:
		return Refuse(BadMessage, "message.missing_boolean", "The field {field} is missing: it must be true or false.", field)
	default:
		return Refuse(BadMessage, "message.missing_text", "The field {field} is missing: it must be text.", field)
	}
}

func (c *Command) illTyped(name string) error {
	switch c.field(name).(type) {
	case *int:
		return Refuse(BadMessage, "message.not_number", "The {field} must be a whole number.", name)
	case *bool:
		return Refuse(BadMessage, "message.not_boolean", "The {field} must be true or false.", name)
	case *table.Nonce:
		return Refuse(BadMessage, "message.not_nonce", "The {field} must be 32 hex digits.", name)
	default:
		return Refuse(BadMessage, "message.not_text", "The {field} must be text.", name)
	}
}

// excerpt keeps a refusal short, however much was sent.
func excerpt(sent string) phrase.Quoted { return phrase.Quoted(fmt.Sprintf("%.40s", sent)) }
