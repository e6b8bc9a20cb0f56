// Package codes makes and reads the codes that people type or say aloud.
package codes

import (
	"crypto/rand"
	"math/big"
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

// In finds a code in what someone typed or pasted: the longest run of words that are all of the alphabet.
func In(typed string) (code string) {
	run := ""
	for word := range strings.FieldsFuncSeq(typed, separates) {
		if run += Normal(word); strings.Trim(run, alphabet) != "" {
			run = ""
		}
		if len(run) >= len(code) {
			code = run
		}
	}
	return code
}

func separates(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }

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
