package wire

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/blackjack/blackjack/table"
)

// plainField is a key with its value as written.
type plainField struct{ name, value []byte }

// decodePlain reads the commands of play as clients write them, with no spaces, escapes or text,
// at a tenth of the cost of decodeAny. It gives up on all else, so every refusal is decodeAny's.
func decodePlain(message []byte) (c Command, ok bool) {
	var room [6]plainField
	fields, ok := splitPlain(message, room[:0])
	kind := slices.IndexFunc(fields, func(f plainField) bool { return string(f.name) == "type" })
	if !ok || kind < 0 || !setWord(&c.Type, fields[kind].value, Bet, Deal, Move, Insure, Sit, Leave, Ping) {
		return c, false
	}
	shape, read := shapes[c.Type], 1
	for i, names := range [][]string{shape.Required, shape.Optional} {
		for _, name := range names {
			at := slices.IndexFunc(fields, func(f plainField) bool { return string(f.name) == name })
			if at < 0 && i == 0 || at >= 0 && !c.setPlain(name, fields[at].value) {
				return c, false
			}
			if at >= 0 {
				read++
			}
		}
	}
	return c, read == len(fields)
}

func splitPlain(message []byte, fields []plainField) ([]plainField, bool) {
	body, opens := bytes.CutPrefix(message, []byte("{"))
	body, closes := bytes.CutSuffix(body, []byte("}"))
	for more := opens && closes; more && len(fields) < cap(fields); {
		var field []byte
		field, body, more = bytes.Cut(body, []byte(","))
		key, value, _ := bytes.Cut(field, []byte(":"))
		if fields = append(fields, plainField{unquote(key), value}); !more {
			return fields, true
		}
	}
	return nil, false
}

// unquote is nil for what is not in quotes.
func unquote(text []byte) []byte {
	if len(text) < 2 || text[0] != '"' || text[len(text)-1] != '"' {
		return nil
	}
	return text[1 : len(text)-1]
}

func (c *Command) setPlain(name string, value []byte) bool {
	switch target, _ := c.field(name); target := target.(type) {
	case *int:
		n, err := strconv.Atoi(string(value))
		*target = n
		return err == nil && (value[0] > '0' || string(value) == "0")
	case *table.Nonce:
		return target.UnmarshalText(unquote(value)) == nil
	case *table.Move:
		return setWord(target, value, table.Hit, table.Stand, table.Double, table.Split, table.Surrender)
	}
	return false
}

func setWord[T ~string](target *T, quoted []byte, words ...T) bool {
	i := slices.IndexFunc(words, func(word T) bool { return string(word) == string(unquote(quoted)) })
	if i >= 0 {
		*target = words[i]
	}
	return i >= 0
}
