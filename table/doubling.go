package table

import (
	"fmt"

	"github.com/blackjack/blackjack/table/phrase"
)

// DoubleOn says which two cards may be doubled. The zero value is [DoubleOnAny].
type DoubleOn uint8

// The choices. A range is of hard totals.
const (
	DoubleOnAny DoubleOn = iota
	DoubleOn9To11
	DoubleOn10To11
)

const highestDouble = 11

func (d DoubleOn) lowest() int {
	if d == DoubleOn9To11 {
		return 9
	}
	return 10
}

// Allows reports whether two cards of that worth may be doubled.
func (d DoubleOn) Allows(two Count) bool {
	return d == DoubleOnAny || !two.Soft() && two.Total() >= d.lowest() && two.Total() <= highestDouble
}

func (d DoubleOn) String() string {
	if d == DoubleOnAny {
		return "any"
	}
	return fmt.Sprintf("%d-%d", d.lowest(), highestDouble)
}

// MarshalText implements [encoding.TextMarshaler].
func (d DoubleOn) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (d *DoubleOn) UnmarshalText(text []byte) error {
	return setDoubleOn(d, setting{"double_on", phrase.Quoted(text)})
}

func setDoubleOn(field *DoubleOn, s setting) error {
	return setChoice(field, s, DoubleOnAny, DoubleOn9To11, DoubleOn10To11)
}
