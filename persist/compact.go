package persist

import (
	"errors"
	"io"
	"os"
	"time"

	bolt "go.etcd.io/bbolt"
)

// compact makes a checked draft in dir of a sound store's records. Its freed pages, which still hold what was deleted, stay behind.
func compact(from *bolt.Tx, dir, pattern string, throttle *throttle) (draft string, err error) {
	to, err := newScratch(dir, pattern)
	if err != nil {
		return "", err
	}
	err = from.ForEach(func(name []byte, bucket *bolt.Bucket) error {
		made, err := to.tx.CreateBucket(name)
		if err != nil {
			return err
		}
		return errors.Join(made.SetSequence(bucket.Sequence()), bucket.ForEach(func(key, value []byte) error {
			throttle.step()
			return to.keep(name, key, value)
		}))
	})
	if err = errors.Join(err, to.finish()); err == nil {
		err = inspectThrottled(throttle, to.path, func(*bolt.Tx) error { return nil })
	}
	if err != nil {
		to.discard()
		return "", err
	}
	return to.path, nil
}

// compact works from a plain copy, which is quick to make: a commit that needs a larger file waits for every reader.
func (f *liveFile) compact(dir string) (draft string, err error) {
	plain, err := os.CreateTemp(dir, draftPattern)
	if err != nil {
		return "", err
	}
	defer os.Remove(plain.Name())
	if err := errors.Join(f.view(func(tx *bolt.Tx) error { return pagesOf(tx)(plain) }), plain.Close()); err != nil {
		return "", err
	}
	throttle := &throttle{inPlay: f.inPlay, rested: time.Now()}
	err = inspectThrottled(throttle, plain.Name(), func(tx *bolt.Tx) (err error) {
		draft, err = compact(tx, dir, draftPattern, throttle)
		return err
	})
	return draft, err
}

func pagesOf(tx *bolt.Tx) func(io.Writer) error {
	return func(to io.Writer) error {
		_, err := tx.WriteTo(to)
		return err
	}
}
