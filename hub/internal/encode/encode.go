// Package encode writes what a table sends. Its JSON library takes a third of
// the standard one's time over a state, and a test holds the two to the same values.
package encode

import (
	"bytes"

	"github.com/goccy/go-json"

	"github.com/blackjack/blackjack/hub/wire"
)

// State writes a [wire.State] for many viewers, and its shared part only once.
type State struct {
	value  wire.State // being written, and kept here since the library would move it to the heap
	text   bytes.Buffer
	shared int // how much of text that part is
}

// Share starts a new state. Its result is most of it and seldom changes, so that comes as [JSON] made it, or nil.
func (s *State) Share(shared *wire.Shared, result []byte) {
	s.text.Reset()
	s.value.Shared, s.value.Result = *shared, nil
	s.write(&s.value.Shared, "}\n")
	if result != nil {
		s.text.WriteString(`,"result":`)
		s.text.Write(result)
	}
	s.text.WriteString(`,"you":`)
	s.shared = s.text.Len()
}

// For ends the state for one viewer. Both pieces last until the next call.
func (s *State) For(you wire.You) (head, tail []byte) {
	s.text.Truncate(s.shared)
	s.value.You = you
	s.write(&s.value.You, "\n")
	s.text.WriteString("}")
	return s.text.Bytes()[:s.shared], s.text.Bytes()[s.shared:]
}

// write appends a value without its ending.
func (s *State) write(value any, ending string) {
	if err := json.NewEncoder(&s.text).Encode(value); err != nil {
		panic(err) // No wire type can fail to encode.
	}
	s.text.Truncate(s.text.Len() - len(ending))
}

// JSON encodes any other message.
func JSON(message any) []byte {
	text, err := json.Marshal(message)
	if err != nil {
		panic(err) // No wire type can fail to encode.
	}
	return text
}

// Results remembers the text of a table's last result, which must not be changed in place.
type Results struct {
	last *wire.Result
	text []byte
}

// Text is nil for no result.
func (r *Results) Text(result *wire.Result) []byte {
	if result == nil {
		*r = Results{}
	} else if result != r.last {
		*r = Results{result, JSON(result)}
	}
	return r.text
}
