package names

import (
	"errors"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/unicode/norm"

	"github.com/blackjack/blackjack/hub/wire"
)

func FuzzClean(f *testing.F) {
	for _, typed := range []string{
		"", "  Ada \t Lovelace\n", "Zoe\u0308", "e\u200b\u0301", "\u0301a", "李小龙 ❤️", "👨\u200d👩\u200d👧\u200d👦", "a\u200d\u200c \u200db",
		"\u202eSam\u2066\u061c\x1b\u0085", "\u3164\u2800\u00a0\u2028", "\u1100\u1161\u11a8", "\u2000\u212b\u0344\u0958", "\xff\xe2\x80",
		"🏴\U000e0067\U000e0062\U000e007f", "a\U000e0067", "🇳🇴🇳", "a\u200d\u0301\u200d", "\u0600a", "\u0b47\u0b3e", "\U0001d160",
		strings.Repeat("a", 20), strings.Repeat("a", 21), "a" + strings.Repeat("\u0301", 19), "a" + strings.Repeat("\u0316\u0301", 20),
	} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := Clean(typed)
		if err != nil {
			if refusal, ok := errors.AsType[*wire.Error](err); !ok || refusal.Code != wire.BadName || name != "" {
				t.Fatalf("got %+q and %#v", name, err)
			}
			return
		}
		if again, err := Clean(name); again != name || err != nil {
			t.Errorf("%+q cleans again to %+q, %v", name, again, err)
		}
		if !utf8.ValidString(name) || !norm.NFC.IsNormalString(name) || name != strings.Join(strings.Fields(name), " ") {
			t.Errorf("%+q is not trimmed UTF-8 in NFC", name)
		}
		if strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) }) {
			t.Errorf("%+q holds a control character", name)
		}
		if !strings.ContainsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Cf, unicode.M, unicode.Z) }) {
			t.Errorf("%+q shows nothing", name)
		}
		count := 0
		for characters := graphemes.FromString(name); characters.Next(); {
			if count++; count > maxGraphemes || len(characters.Value()) > maxGraphemeBytes {
				t.Fatalf("%+q is too long at character %d", name, count)
			}
		}
	})
}
