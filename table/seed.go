package table

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"github.com/blackjack/blackjack/table/phrase"
)

// The values that lead to a round's cards. Each is written in lower-case hex.
type (
	// Secret is drawn by the table before bets open, and shown after settlement.
	Secret [32]byte
	// Commit is the hash of a Secret, shown before bets open.
	Commit [32]byte
	// Nonce is drawn by a player's device for each bet.
	Nonce [16]byte
	// Seed decides the shuffle.
	Seed [16]byte
)

// Commit binds the table to the secret without giving it away.
func (s Secret) Commit() Commit { return sha256.Sum256(s[:]) }

// Seed mixes the secret with the nonce of each bet, in dealing order.
func (s Secret) Seed(bets []Bet) Seed {
	input := make([]byte, 0, len(s)+Seats*len(Nonce{}))
	input = append(input, s[:]...)
	for _, bet := range bets {
		input = append(input, bet.Nonce[:]...)
	}
	digest := sha256.Sum256(input)
	return Seed(digest[:len(Seed{})])
}

func (s Seed) String() string { return hex.EncodeToString(s[:]) }

// MarshalText implements [encoding.TextMarshaler].
func (s Secret) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// MarshalText implements [encoding.TextMarshaler].
func (c Commit) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, c[:]), nil }

// MarshalText implements [encoding.TextMarshaler].
func (n Nonce) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, n[:]), nil }

// MarshalText implements [encoding.TextMarshaler].
func (s Seed) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Secret) UnmarshalText(text []byte) error { return decodeHex(s[:], text, errSecret) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (c *Commit) UnmarshalText(text []byte) error { return decodeHex(c[:], text, errCommit) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (n *Nonce) UnmarshalText(text []byte) error { return decodeHex(n[:], text, errNonce) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Seed) UnmarshalText(text []byte) error { return decodeHex(s[:], text, errSeed) }

// Only a seed is typed by a player.
var (
	errSecret = errors.New("a secret is 64 hex digits (0-9, a-f)")
	errCommit = errors.New("a commit is 64 hex digits (0-9, a-f)")
	errNonce  = errors.New("a nonce is 32 hex digits (0-9, a-f)")
	errSeed   = phrase.New("seed.malformed", "a seed is 32 hex digits (0-9, a-f)")
)

func decodeHex(into, text []byte, malformed error) error {
	if len(text) == 2*len(into) {
		if _, err := hex.Decode(into, text); err == nil {
			return nil
		}
	}
	return malformed
}
