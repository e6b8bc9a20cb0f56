// Package codes makes and reads the codes that people type or say aloud.
package codes

import (
	"crypto/rand"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"github.com/blackjack/blackjack/hub/internal/names"
)

// alphabet has no vowels, so that codes spell no words, and no character that
// looks like another: 0 O Q D, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V.
const alphabet = "CFHJKMNPRTWXY3479"

// New draws a code from the system's secure source.
func New(length int) string {
	code := make([]byte, length)
	for i := range code {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(alphabet)))) // It never fails.
		code[i] = alphabet[n.Int64()]
	}
	return string(code)
}

// In finds a code of one of those lengths among other words, or else gives them all as [Normal] does.
// A whole word is the best guess, and after that the words that make up the first length that any do.
func In(typed string, lengths ...int) string {
	words := strings.FieldsFunc(typed, separates)
	for i, word := range words {
		if words[i] = Normal(word); slices.Contains(lengths, len(words[i])) && inAlphabet(words[i]) {
			return words[i]
		}
	}
	for _, length := range lengths {
		for first := range words {
			run := ""
			for i := first; i < len(words) && len(run) < length; i++ {
				run += words[i]
			}
			if len(run) == length && inAlphabet(run) {
				return run
			}
		}
	}
	return Normal(typed)
}

func inAlphabet(text string) bool { return strings.Trim(text, alphabet) == "" }

// separates is true of other scripts too, since some put no space between words.
func separates(r rune) bool {
	return !unicode.In(r, unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Digit)
}

// Normal undoes letter case, spaces, punctuation, and the letters and digits of
// other keyboards: full-width, Cyrillic lookalikes, Arabic.
func Normal(typed string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case separates(r):
			return -1
		case unicode.IsDigit(r):
			return '0' + valueOf(r)
		}
		return unicode.ToUpper(r)
	}, names.Skeleton(typed))
}

// valueOf relies on Unicode keeping each script's digits in one run, from 0 to 9.
func valueOf(digit rune) rune {
	zero := digit
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return (digit - zero) % 10
}
