// Package phrase lets a sentence travel as a key with arguments, so that a
// client can say it in its reader's language.
package phrase

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"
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

// Quoted is typed text. It travels as it is, and reads in English between quotation marks.
type Quoted string

func (q Quoted) String() string { return strconv.Quote(string(q)) }

// New fills the placeholders of english, such as {chips}, with values in the order in which they first appear.
// A value goes into the English as it prints, and into the arguments as it encodes.
func New(key, english string, values ...any) Sentence {
	return Fill(key, english, func(string) (next any) {
		next, values = values[0], values[1:]
		return next
	})
}

// Fill is [New] with values found by name. It asks once for each placeholder.
func Fill(key, english string, value func(name string) any) Sentence {
	args, text := make([]arg, 0, 4), make([]byte, 0, 128)
	for {
		before, after, found := strings.Cut(english, "{")
		text = append(text, before...)
		if !found {
			return Sentence{Phrase{key, encode(args)}, string(text)}
		}
		var name string
		name, english, _ = strings.Cut(after, "}")
		at, seen := slices.BinarySearchFunc(args, name, func(a arg, name string) int { return strings.Compare(a.name, name) })
		if !seen {
			args = slices.Insert(args, at, arg{name, value(name)})
		}
		text = fmt.Append(text, args[at].value)
	}
}

// arg goes in a list sorted by name. A map would cost twice as much, and the coach speaks at every table.
type arg struct {
	name  string
	value any
}

func encode(args []arg) Args {
	if len(args) == 0 {
		return ""
	}
	object := make([]byte, 0, 128)
	for _, a := range args {
		value, err := json.Marshal(a.value)
		if err != nil {
			panic(err) // Only a programmer passes what cannot be encoded.
		}
		object = append(object, `,"`+a.name+`":`+string(value)...)
	}
	return "{" + Args(object[1:]) + "}"
}
