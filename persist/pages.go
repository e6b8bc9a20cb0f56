package persist

import (
	"encoding/binary"
	"errors"
	"hash/fnv"
	"io"

	bolt "go.etcd.io/bbolt"
)

// bbolt trusts its pages: one wrong bit can send it round in a circle or outside
// its map. So they are first walked here, with every offset checked.

// bbolt's file format.
const (
	headerBytes  = 16 // number (8 bytes), kind (2), count of elements (2), further pages (4)
	elementBytes = 16 // of a branch: key's offset (4), size (4), child (8); of a leaf: flags, key's offset, size, value's size (4 each)
	bucketBytes  = 16 // root page (8), sequence (8), then the page itself if the root is 0

	branchPage, leafPage = 1, 2
	bucketFlag           = 1

	metaRoot, metaFreelist, metaTransaction, metaChecksum = 16, 32, 48, 56
)

var (
	native = binary.NativeEndian

	errPages = errors.New("its pages do not fit together")
)

type pageWalk struct {
	file     io.ReaderAt
	pageSize uint64
	seen     []bool
}

func walkPages(tx *bolt.Tx, file io.ReaderAt) error {
	w := pageWalk{file: file, pageSize: uint64(tx.DB().Info().PageSize)}
	w.seen = make([]bool, uint64(tx.Size())/w.pageSize)
	for number := range uint64(2) {
		page, err := w.read(number)
		if err != nil {
			return err
		}
		meta, sum := page[headerBytes:], fnv.New64a()
		_, _ = sum.Write(meta[:metaChecksum]) // It never fails.
		if sum.Sum64() != native.Uint64(meta[metaChecksum:]) {
			return errors.New("a header is wrong") // bbolt would go by the other one, and may so lose the last commit.
		}
		if native.Uint64(meta[metaTransaction:]) == uint64(tx.ID()) {
			_, err := w.read(native.Uint64(meta[metaFreelist:]))
			if err != nil || w.visit(native.Uint64(meta[metaRoot:])) != nil {
				return errPages
			}
		}
	}
	return nil
}

// read returns a page with those that continue it. It gives none twice.
func (w *pageWalk) read(number uint64) ([]byte, error) {
	if number >= uint64(len(w.seen)) || w.seen[number] {
		return nil, errPages
	}
	w.seen[number] = true
	page, at := make([]byte, w.pageSize), int64(number*w.pageSize)
	_, err := w.file.ReadAt(page, at)
	switch further := uint64(native.Uint32(page[12:])); {
	case native.Uint64(page) != number || number+further >= uint64(len(w.seen)):
		return nil, errPages
	case further > 0:
		page = make([]byte, (further+1)*w.pageSize)
		_, err = w.file.ReadAt(page, at)
	}
	return page, err
}

func (w *pageWalk) visit(number uint64) error {
	page, err := w.read(number)
	if err != nil {
		return err
	}
	return w.elements(page)
}

func (w *pageWalk) elements(page []byte) (err error) {
	kind, count := native.Uint16(page[8:]), int(native.Uint16(page[10:]))
	if headerBytes+count*elementBytes > len(page) || kind != leafPage && (kind != branchPage || count == 0) {
		return errPages
	}
	for i := 0; i < count && err == nil; i++ {
		element := page[headerBytes+i*elementBytes:]
		field := func(n int) uint64 { return uint64(native.Uint32(element[4*n:])) }
		switch value := field(1) + field(2); {
		case kind == branchPage && field(0)+field(1) <= uint64(len(element)):
			err = w.visit(native.Uint64(element[8:]))
		case kind == branchPage || value+field(3) > uint64(len(element)):
			err = errPages
		case field(0)&bucketFlag != 0:
			err = w.bucket(element[value : value+field(3)])
		}
	}
	return err
}

func (w *pageWalk) bucket(value []byte) error {
	switch {
	case len(value) >= bucketBytes && native.Uint64(value) != 0:
		return w.visit(native.Uint64(value))
	case len(value) >= bucketBytes+headerBytes && native.Uint16(value[bucketBytes+8:]) == leafPage:
		return w.elements(value[bucketBytes:])
	}
	return errPages
}
