// Package phrase lets a sentence travel as a key with arguments, so that a
// client can say it in its reader's language.
package phrase

import (
	"encoding/json"
	"fmt"
	"regexp"
)

// Phrase names a sentence and holds its facts. Equal phrases compare equal.
type Phrase struct {
	Key  string `json:"key,omitempty"`
	Args Args   `json:"args,omitempty"`
}

// Args is the text of a JSON object. It is no map, so that a type with a [Phrase] in it stays comparable.
type Args string

// MarshalJSON writes the object.
func (a Args) MarshalJSON() ([]byte, error) {
	if a == "" {
		return []byte("{}"), nil
	}
	return []byte(a), nil
}

// UnmarshalJSON keeps the object as it was written.
func (a *Args) UnmarshalJSON(object []byte) error {
	*a = Args(object)
	return nil
}

// Sentence is a phrase with its English. As another's argument it travels as its phrase.
type Sentence struct {
	Phrase
	English string `json:"-"`
}

func (s Sentence) Error() string { return s.English }

var placeholder = regexp.MustCompile(`\{\w+\}`)

// New fills the placeholders of english, such as {chips}, with values in the order in which they first appear.
// A value goes into the English as it prints, and into the arguments as it encodes.
func New(key, english string, values ...any) Sentence {
	args := map[string]any{}
	english = placeholder.ReplaceAllStringFunc(english, func(braced string) string {
		name := braced[1 : len(braced)-1]
		if _, seen := args[name]; !seen {
			args[name] = values[len(args)]
		}
		return fmt.Sprint(args[name])
	})
	s := Sentence{Phrase: Phrase{Key: key}, English: english}
	if len(args) > 0 {
		object, err := json.Marshal(args)
		if err != nil {
			panic(err) // Only a programmer passes what cannot be encoded.
		}
		s.Args = Args(object)
	}
	return s
}
