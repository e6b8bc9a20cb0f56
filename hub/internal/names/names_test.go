package names

import (
	"strings"
	"testing"
)

func TestCleanKeepsWhatPeopleType(t *testing.T) {
	family := "👨\u200d👩\u200d👧\u200d👦"
	for typed, want := range map[string]string{
		"  Ada \t Lovelace\n":      "Ada Lovelace",
		"Zoe\u0308":                "Zoë",
		"O'Neil <b>":               "O'Neil <b>",
		"李小龙 ❤️":                   "李小龙 ❤️",
		strings.Repeat(family, 20): strings.Repeat(family, 20),
		"\u202eSam\u200b\x1b":      "Sam",
		"\u200dSam\u200d":          "Sam",
	} {
		if got, err := Clean(typed); got != want || err != nil {
			t.Errorf("Clean(%q) = %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestCleanRefusesBlankAndLongNames(t *testing.T) {
	for _, typed := range []string{"", "  ", "\u2800", "\u3164", "\u200d\ufe0f", strings.Repeat("a", 21), "a" + strings.Repeat("\u0301", 50)} {
		if got, err := Clean(typed); err == nil {
			t.Errorf("Clean(%q) = %q, want an error", typed, got)
		}
	}
}
