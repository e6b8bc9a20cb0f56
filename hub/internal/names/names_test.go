package names

import (
	"strings"
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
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

func TestEachKindOfTextHasItsOwnRefusals(t *testing.T) {
	for _, c := range []struct {
		clean          func(string) (string, error)
		code           wire.Code
		blank, tooLong string
	}{
		{Clean, wire.BadName, "A name needs at least one visible character.", "A name can have up to 20 characters."},
		{CleanChat, wire.BadMessage, "A chat line needs at least one visible character.", "A chat line can have up to 140 characters."},
		{CleanPassword, wire.BadMessage, "A password needs at least one visible character.", "A password can have up to 64 characters."},
	} {
		for typed, want := range map[string]string{" ": c.blank, strings.Repeat("a", 141): c.tooLong} {
			_, err := c.clean(typed)
			if got := wire.AsError(err); got.Code != c.code || got.Message != want || got.Key == "" {
				t.Errorf("got %+v, want %q", got, want)
			}
		}
	}
}

func TestCleanKeepsEveryScript(t *testing.T) {
	scotland := "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
	for _, name := range []string{
		"محمد", "שרה", "علی\u200cرضا", "प्रिया", "สมชาย", "민준", "Nguyễn", "🧑🏽\u200d🚀", "🇧🇷", scotland, strings.Repeat("é", 20),
	} {
		if got, err := Clean(name); got != name || err != nil {
			t.Errorf("Clean(%q) = %q, %v", name, got, err)
		}
	}
}

func TestCleanDropsWhatHidesOrFlips(t *testing.T) {
	for _, r := range "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\u200e\u200f\u061c" +
		"\u200b\u2060\ufeff\u00ad\u034f\u115f\u3164\uffa0\U000e0041\x00\x7f\u009b" {
		if got, err := Clean("Sa" + string(r) + "m"); got != "Sam" || err != nil {
			t.Errorf("with %U: got %q, %v", r, got, err)
		}
	}
}

func TestSkeletonJoinsOnlyNamesThatLookAlike(t *testing.T) {
	for _, c := range []struct {
		a, b  string
		alike bool
	}{
		{"Sam", "SAM", true},
		{"Sam", "S\u0430m", true},
		{"Sam", "Ｓａｍ", true},
		{"Sam", "S\u200da m\ufe0f", true},
		{"Zoë", "Zo\u0451", true},
		{"Zoë", "Zoe\u200d\u0308", true},
		{"Zoë", "Zoe", false},
		{"Sam", "Pam", false},
	} {
		if got := Skeleton(c.a) == Skeleton(c.b); got != c.alike {
			t.Errorf("%+q and %+q: alike is %v", c.a, c.b, got)
		}
	}
}
