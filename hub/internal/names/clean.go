// Package names tidies the names that people type and invents friendly ones.
package names

import (
	"strings"
	"unicode"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/unicode/norm"

	"github.com/blackjack/blackjack/hub/wire"
)

const (
	maxGraphemes = 20
	// maxGraphemeBytes fits the longest joined emoji, but not a tower of accents.
	maxGraphemeBytes = 40

	zeroWidthNonJoiner = '\u200c'
	zeroWidthJoiner    = '\u200d'
	blankBraille       = '\u2800'
	blackFlag          = '\U0001f3f4'
)

// Clean returns a name trimmed, in NFC and free of characters that are
// invisible or change the direction of text. It refuses an empty or long one.
func Clean(typed string) (string, error) {
	var words []string
	for word := range strings.FieldsSeq(strings.ToValidUTF8(typed, "")) {
		if word = visible(word); word != "" {
			words = append(words, word)
		}
	}
	name := norm.NFC.String(strings.Join(words, " "))
	if name == "" {
		return "", wire.Errorf(wire.BadName, "A name needs at least one visible character.")
	}
	count := 0
	for characters := graphemes.FromString(name); characters.Next(); {
		if count++; count > maxGraphemes || len(characters.Value()) > maxGraphemeBytes {
			return "", wire.Errorf(wire.BadName, "A name can have up to %d characters.", maxGraphemes)
		}
	}
	return name, nil
}

// visible keeps joiners, marks and a flag's tags only where something visible goes before them.
func visible(word string) string {
	var kept []rune
	var base rune
	for _, r := range word {
		switch {
		case isJoiner(r):
			if base != 0 && !isJoiner(kept[len(kept)-1]) {
				kept = append(kept, r)
			}
		case r >= '\U000e0020' && r <= '\U000e007f':
			if base == blackFlag {
				kept = append(kept, r)
			}
		case r == blankBraille || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point):
		case unicode.IsMark(r):
			if base != 0 {
				kept = append(kept, r)
			}
		default:
			kept, base = append(kept, r), r
		}
	}
	return strings.TrimRightFunc(string(kept), isJoiner)
}

func isJoiner(r rune) bool { return r == zeroWidthJoiner || r == zeroWidthNonJoiner }
