// Package codes makes and reads the codes that people type or say aloud.
package codes

import (
	"crypto/rand"
	"math/big"
	"strings"
	"unicode"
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

// Normal undoes letter case, and the spaces and dashes that people put in.
func Normal(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, typed)
}
