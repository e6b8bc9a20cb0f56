package persist

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"strconv"

	bolt "go.etcd.io/bbolt"
)

var (
	metaBucket     = []byte("meta")
	linksBucket    = []byte("links")
	playersBucket  = []byte("players")
	tablesBucket   = []byte("tables")
	roundsBucket   = []byte("rounds")
	recoveryBucket = []byte("recovery")
	mistakesBucket = []byte("mistakes")
	journalBucket  = []byte("journal")
	nightsBucket   = []byte("nights")
	stacksBucket   = []byte("stacks")
	trainingBucket = []byte("training")
)

const (
	numberBytes = 8
	// maxSequence is out of any server's reach.
	maxSequence = 1 << 48
)

// isNumbered is true of the buckets whose keys begin with a number from their sequence.
func isNumbered(bucket string) bool {
	return bucket == string(roundsBucket) || bucket == string(journalBucket) || bucket == string(nightsBucket)
}

func numberKey(number uint64) []byte { return binary.BigEndian.AppendUint64(nil, number) }

// numberOf reads the number that a key begins with, or 0 if it is too short to have one.
func numberOf(key []byte) uint64 {
	if len(key) < numberBytes {
		return 0
	}
	return binary.BigEndian.Uint64(key)
}

func lastNumber(bucket *bolt.Bucket) uint64 {
	key, _ := bucket.Cursor().Last()
	return numberOf(key)
}

// isSound reports whether a record passes its checksum, or is the format's number, which has none.
func isSound(key, value []byte) bool {
	if bytes.Equal(key, formatKey) {
		format, _ := strconv.Atoi(string(value))
		return format > 0
	}
	_, err := unseal(key, value)
	return err == nil
}

// fits reports whether a sound record looks like one of that bucket's.
// A repair has nothing else to go by for a page that the tree does not lead to.
func fits(bucket string, key, value []byte) bool {
	likely := likelyBucket(key, value)
	// A code's hash leads to a player just as a device's does.
	return bucket == string(likely) || bucket == string(recoveryBucket) && bytes.Equal(likely, linksBucket)
}

func likelyBucket(key, value []byte) []byte {
	has := func(field string) bool { return bytes.Contains(value, []byte(`"`+field+`":`)) }
	switch {
	case bytes.Equal(key, formatKey) || bytes.Equal(key, partyKey) || bytes.Equal(key, tournamentKey):
		return metaBucket
	case has("granted"): // First, since a player chooses the names of their settings.
		return playersBucket
	case has("verdict") || has("record"):
		return roundsBucket
	case has("flashcards"):
		return trainingBucket
	case has("cell"):
		return mistakesBucket
	case has("code"):
		return tablesBucket
	case has("rule_set"):
		return nightsBucket
	case has("bought"):
		return stacksBucket
	case has("plays"):
		return journalBucket
	case len(key) == sha256.Size:
		return linksBucket
	}
	return recoveryBucket
}
