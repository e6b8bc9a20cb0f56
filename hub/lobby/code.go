package lobby

import (
	"crypto/rand"
	"math/big"
	"strings"
)

// codeAlphabet has no vowels, so that codes spell no words, and no character
// that looks like another: 0 O Q D, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V.
const codeAlphabet = "CFHJKMNPRTWXY3479"

const (
	listedCodeLength = 4
	// privateCodeLength is longer because the code is all that keeps strangers out.
	privateCodeLength = 6
)

func newCode(length int) string {
	code := make([]byte, length)
	for i := range code {
		n, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeAlphabet)))) // It never fails.
		code[i] = codeAlphabet[n.Int64()]
	}
	return string(code)
}

func normalCode(typed string) string { return strings.ToUpper(strings.TrimSpace(typed)) }
