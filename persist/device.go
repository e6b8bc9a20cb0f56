package persist

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/base64"
	"errors"
	"strings"

	bolt "go.etcd.io/bbolt"
)

const (
	deviceBytes   = 20
	playerIDBytes = 12
)

// ErrBadDevice is the error for text that [NewDevice] could not have made.
var ErrBadDevice = errors.New("not a device ID")

// NewDevice draws an anonymous device ID. Nothing is stored for it.
func NewDevice() string {
	var random [deviceBytes]byte
	_, _ = rand.Read(random[:]) // It never fails.
	return base32.StdEncoding.EncodeToString(random[:])
}

// ValidDevice reports whether the text has the form of a device ID.
func ValidDevice(device string) bool {
	return len(device) == base32.StdEncoding.EncodedLen(deviceBytes) &&
		strings.Trim(device, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == ""
}

// Identify returns a device's player, whom the caller must [Player.Release].
//
// A device points to the player named by the start of its own hash, unless the
// links bucket points it elsewhere. So a visitor has a lasting public ID
// without leaving a record.
func (s *Store) Identify(device string) (*Player, error) {
	if !ValidDevice(device) {
		return nil, ErrBadDevice
	}
	hash := sha256.Sum256([]byte(device))
	id := base64.RawURLEncoding.EncodeToString(hash[:playerIDBytes])
	err := s.file.view(func(tx *bolt.Tx) error {
		linked, found, err := get[string](tx, linksBucket, hash[:])
		if found {
			id = linked
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return s.Player(id)
}
