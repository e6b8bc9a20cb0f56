package persist

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"errors"
)

// fillOtherBuckets fills the buckets whose records say nothing of their own age.
func (r *repair) fillOtherBuckets() error {
	for _, bucket := range [][]byte{metaBucket, linksBucket, recoveryBucket, mistakesBucket, trainingBucket, nightsBucket, stacksBucket} {
		for _, key := range r.spares.keys(bucket) {
			if err := r.fill(bucket, []byte(key)); err != nil {
				return err
			}
		}
	}
	if r.Incomplete && (r.damage.Hit(linksBucket) || r.damage.Hit(recoveryBucket)) {
		r.tell("", "Some linked devices and recovery codes may be lost. The host can hand each guest their record back from the console.")
	}
	return nil
}

func (r *repair) fill(bucket, key []byte) error {
	if bytes.Equal(key, formatKey) || !r.doubts(bucket, key) {
		return nil
	}
	if r.mayBeErased(bucket, key) {
		return nil
	}
	salvaged := r.tx.Bucket(bucket).Get(key)
	best := r.spares.best(bucket, key, salvaged)
	if bytes.Equal(best, salvaged) {
		return nil
	}
	if bytes.Equal(bucket, stacksBucket) {
		r.restacked[string(key)] = true
	}
	if best == nil {
		return r.tx.Bucket(bucket).Delete(key)
	}
	return r.keep(bucket, key, best)
}

// mayBeErased reports whether these are the mistakes or the training of a player who may have erased their record.
// A visitor can train, so a missing record counts against training only if some erasures may be unknown.
func (r *repair) mayBeErased(bucket, key []byte) bool {
	owner := key[:min(len(key), base64.RawURLEncoding.EncodedLen(playerIDBytes))]
	erased, unrecorded := r.spares.erased[string(owner)], !r.has(playersBucket, owner)
	return bytes.Equal(bucket, mistakesBucket) && (erased || unrecorded) || bytes.Equal(bucket, trainingBucket) && (erased || unrecorded && r.Incomplete)
}

func (r *repair) mendParty() error {
	if _, err := readParty(r.tx); err == nil {
		return nil
	}
	if spare := r.spares.best(metaBucket, partyKey, nil); spare != nil {
		return r.keep(metaBucket, partyKey, spare)
	}
	r.tell("", "The host's key, the password, the Wi-Fi and all bans are lost. The next start prints a new link for the host.")
	return writeNewParty(r.tx)
}

// mendRecovery goes by each player's own entry, so that no code which they ended works again.
func (r *repair) mendRecovery() (err error) {
	current := map[string]string{}
	for _, key := range r.keys(recoveryBucket) {
		hash, _, unreadable := get[[]byte](r.tx, recoveryBucket, []byte(key))
		if unreadable == nil && len(key) != sha256.Size && r.has(playersBucket, []byte(key)) {
			current[string(hash)] = key
		} else {
			err = errors.Join(err, r.tx.Bucket(recoveryBucket).Delete([]byte(key)))
		}
	}
	for hash, id := range current {
		// A loose one may have been taken for a link.
		err = errors.Join(err, put(r.tx, recoveryBucket, []byte(hash), id), r.tx.Bucket(linksBucket).Delete([]byte(hash)))
	}
	return err
}
