// Package encode writes what a table sends. Its JSON library takes a third of
// the standard one's time over a state, and a test holds the two to the same text.
package encode

import (
	"bytes"

	"github.com/goccy/go-json"

	"github.com/blackjack/blackjack/hub/wire"
)

// State writes a [wire.State] for many viewers, and its shared part only once.
type State struct {
	text   bytes.Buffer
	shared int // how much of text that is
}

// Share starts a new state.
func (s *State) Share(shared *wire.Shared) {
	s.text.Reset()
	s.write(shared, "}\n", `,"you":`)
	s.shared = s.text.Len()
}

// For ends the state for one viewer. Both pieces last until the next call.
func (s *State) For(you *wire.You) (head, tail []byte) {
	s.text.Truncate(s.shared)
	s.write(you, "\n", "}")
	return s.text.Bytes()[:s.shared], s.text.Bytes()[s.shared:]
}

// write appends a value with its ending replaced.
func (s *State) write(value any, ending, replacement string) {
	if err := json.NewEncoder(&s.text).Encode(value); err != nil {
		panic(err) // No wire type can fail to encode.
	}
	s.text.Truncate(s.text.Len() - len(ending))
	s.text.WriteString(replacement)
}

// JSON encodes any other message.
func JSON(message any) []byte {
	text, err := json.Marshal(message)
	if err != nil {
		panic(err) // No wire type can fail to encode.
	}
	return text
}
