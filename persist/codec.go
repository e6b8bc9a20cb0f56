package persist

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	bolt "go.etcd.io/bbolt"
)

// A record is a big-endian CRC-32C of its key and its JSON, then that JSON. bbolt
// checks neither keys nor values, so a flipped bit could otherwise change a balance unseen.

var (
	castagnoli = crc32.MakeTable(crc32.Castagnoli)

	errChecksum = errors.New("its checksum is wrong")
)

func checksum(key, body []byte) uint32 {
	return crc32.Update(crc32.Checksum(key, castagnoli), castagnoli, body)
}

func seal(key, body []byte) []byte {
	return append(binary.BigEndian.AppendUint32(make([]byte, 0, crc32.Size+len(body)), checksum(key, body)), body...)
}

func unseal(key, value []byte) ([]byte, error) {
	if len(value) < crc32.Size || binary.BigEndian.Uint32(value) != checksum(key, value[crc32.Size:]) {
		return nil, errChecksum
	}
	return value[crc32.Size:], nil
}

func decode[T any](bucket, key, value []byte) (record T, err error) {
	body, err := unseal(key, value)
	if err == nil {
		err = json.Unmarshal(body, &record)
	}
	if err != nil {
		return record, fmt.Errorf("record %q in %s is damaged: %w", key, bucket, err)
	}
	return record, nil
}

func put(tx *bolt.Tx, bucket, key []byte, record any) error {
	return json.NewEncoder(recordWriter{tx.Bucket(bucket), key}).Encode(record)
}

// recordWriter stores an encoder's one write, which spares a copy of it.
type recordWriter struct {
	bucket *bolt.Bucket
	key    []byte
}

func (w recordWriter) Write(body []byte) (int, error) {
	return len(body), w.bucket.Put(w.key, seal(w.key, body))
}

func get[T any](tx *bolt.Tx, bucket, key []byte) (record T, found bool, err error) {
	value := tx.Bucket(bucket).Get(key)
	if value == nil {
		return record, false, nil
	}
	record, err = decode[T](bucket, key, value)
	return record, err == nil, err
}

// each visits a bucket's records in the order of their keys, which die with the transaction.
func each[T any](tx *bolt.Tx, bucket []byte, visit func(key []byte, record T) error) error {
	return tx.Bucket(bucket).ForEach(func(key, value []byte) error {
		record, err := decode[T](bucket, key, value)
		if err != nil {
			return err
		}
		return visit(key, record)
	})
}
