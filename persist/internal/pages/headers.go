package pages

import (
	"errors"
	"hash/fnv"
	"io"
	"slices"
)

// A header is the start of page 0 or 1. Commits write them in turn, and the one with the higher commit number counts.
const (
	pageSizeAt, rootAt, freelistAt, endAt, commitAt, checksumAt = topBytes + 8, topBytes + 16, topBytes + 32, topBytes + 40, topBytes + 48, topBytes + 56

	headerBytes = checksumAt + 8
)

type header [headerBytes]byte

func (h *header) pageSize() uint64 { return uint64(native.Uint32(h[pageSizeAt:])) }
func (h *header) root() uint64     { return native.Uint64(h[rootAt:]) }
func (h *header) freelist() uint64 { return native.Uint64(h[freelistAt:]) }
func (h *header) commit() uint64   { return native.Uint64(h[commitAt:]) }

// end is the number of the first page that was never used.
func (h *header) end() uint64 { return native.Uint64(h[endAt:]) }

func (h *header) sound() bool {
	sum := fnv.New64a()
	_, _ = sum.Write(h[topBytes:checksumAt]) // It never fails.
	return sum.Sum64() == native.Uint64(h[checksumAt:])
}

// Headers is a file's two headers at one moment. They differ after any commit.
type Headers [2]header

// ReadHeaders gives zeros for what lies beyond the end of the file.
func ReadHeaders(file io.ReaderAt, pageSize int) (both Headers, err error) {
	for i := range both {
		if _, err := file.ReadAt(both[i][:], int64(i*pageSize)); err != nil && !errors.Is(err, io.EOF) {
			return both, err
		}
	}
	return both, nil
}

// PutBack writes the headers again, which undoes one commit made since: that has overwritten no page that they lead to.
func (both *Headers) PutBack(file io.WriterAt, pageSize int) error {
	_, first := file.WriteAt(both[0][:], 0)
	_, second := file.WriteAt(both[1][:], int64(pageSize))
	return errors.Join(first, second)
}

// Usable reports whether bbolt could go by either of them.
func (both *Headers) Usable() bool { return both.newest() != nil }

// Commit is the number of the latest commit in usable headers.
func (both *Headers) Commit() uint64 { return both.newest().commit() }

// Size is the least that a file with these usable headers has.
func (both *Headers) Size() int64 { return int64(both.newest().end() * both.newest().pageSize()) }

// Follow reports whether these could be what one commit, finished or not, has made of those before. It leaves the newer one alone.
func (both *Headers) Follow(before Headers) bool { return slices.Contains(both[:], *before.newest()) }

// Alone is a file with these headers and none of the pages that they lead to.
func (both *Headers) Alone(pageSize int) []byte {
	return slices.Concat(both[0][:], make([]byte, pageSize-headerBytes), both[1][:])
}

// newest is nil if neither is sound.
func (both *Headers) newest() (newest *header) {
	for i := range both {
		if h := &both[i]; h.sound() && (newest == nil || h.commit() > newest.commit()) {
			newest = h
		}
	}
	return newest
}
