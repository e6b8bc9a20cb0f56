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
	maxGraphemes         = 20
	maxTitleGraphemes    = 40
	maxChatGraphemes     = 140
	maxPasswordGraphemes = 64
	// maxGraphemeBytes fits the longest joined emoji, but not a tower of accents.
	maxGraphemeBytes = 40

	zeroWidthNonJoiner = '\u200c'
	zeroWidthJoiner    = '\u200d'
	blankBraille       = '\u2800'
	blackFlag          = '\U0001f3f4'
)

var (
	errBlankName     = wire.Refuse(wire.BadName, "name.blank", "A name needs at least one visible character.")
	errLongName      = wire.Refuse(wire.BadName, "name.too_long", "A name can have up to {max} characters.", maxGraphemes)
	errLongTitle     = wire.Refuse(wire.BadName, "name.too_long", "A name can have up to {max} characters.", maxTitleGraphemes)
	errBlankChat     = wire.Refuse(wire.BadMessage, "chat.blank", "A chat line needs at least one visible character.")
	errLongChat      = wire.Refuse(wire.BadMessage, "chat.too_long", "A chat line can have up to {max} characters.", maxChatGraphemes)
	errBlankLine     = wire.Refuse(wire.BadMessage, "line.blank", "A line needs at least one visible character.")
	errLongLine      = wire.Refuse(wire.BadMessage, "line.too_long", "A line can have up to {max} characters.", maxChatGraphemes)
	errBlankPassword = wire.Refuse(wire.BadMessage, "password.blank", "A password needs at least one visible character.")
	errLongPassword  = wire.Refuse(wire.BadMessage, "password.too_long", "A password can have up to {max} characters.", maxPasswordGraphemes)
)

// Clean returns a name trimmed, in NFC and free of characters that are
// invisible or change the direction of text. It refuses an empty or long one.
func Clean(typed string) (string, error) {
	return clean(typed, maxGraphemes, errBlankName, errLongName)
}

// CleanTitle does the same for a night's name, which may be longer.
func CleanTitle(typed string) (string, error) {
	return clean(typed, maxTitleGraphemes, errBlankName, errLongTitle)
}

// CleanChat does the same for a line of chat, which may be longer.
func CleanChat(typed string) (string, error) {
	return clean(typed, maxChatGraphemes, errBlankChat, errLongChat)
}

// CleanLine does the same for what the host says to every screen.
func CleanLine(typed string) (string, error) {
	return clean(typed, maxChatGraphemes, errBlankLine, errLongLine)
}

// CleanPassword does the same for the party's password, which the host reads out.
func CleanPassword(typed string) (string, error) {
	return clean(typed, maxPasswordGraphemes, errBlankPassword, errLongPassword)
}

func clean(typed string, most int, blank, tooLong error) (string, error) {
	var words []string
	for word := range strings.FieldsSeq(strings.ToValidUTF8(typed, "")) {
		if word = visible(word); word != "" {
			words = append(words, word)
		}
	}
	text := norm.NFC.String(strings.Join(words, " "))
	if text == "" {
		return "", blank
	}
	count := 0
	for characters := graphemes.FromString(text); characters.Next(); {
		if count++; count > most || len(characters.Value()) > maxGraphemeBytes {
			return "", tooLong
		}
	}
	return text, nil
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
