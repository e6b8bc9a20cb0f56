package persist

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	bolt "go.etcd.io/bbolt"
)

// A record is a big-endian CRC-32C, then the JSON it covers. bbolt checks none
// of its values, so a flipped bit could otherwise change a balance unseen.

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

func encode(record any) ([]byte, error) {
	body, err := json.Marshal(record)
	if err != nil {
		return nil, err
	}
	value := binary.BigEndian.AppendUint32(make([]byte, 0, crc32.Size+len(body)), crc32.Checksum(body, castagnoli))
	return append(value, body...), nil
}

func decode(value []byte, record any) error {
	if len(value) < crc32.Size || binary.BigEndian.Uint32(value) != crc32.Checksum(value[crc32.Size:], castagnoli) {
		return errors.New("its checksum is wrong")
	}
	return json.Unmarshal(value[crc32.Size:], record)
}

func put(tx *bolt.Tx, bucket, key []byte, record any) error {
	value, err := encode(record)
	if err != nil {
		return err
	}
	return tx.Bucket(bucket).Put(key, value)
}

func get[T any](tx *bolt.Tx, bucket, key []byte) (record T, found bool, err error) {
	value := tx.Bucket(bucket).Get(key)
	if value == nil {
		return record, false, nil
	}
	if err := decode(value, &record); err != nil {
		return record, false, fmt.Errorf("record %q in %s is damaged: %w", key, bucket, err)
	}
	return record, true, nil
}
