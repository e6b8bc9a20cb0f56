// Package pages reads bbolt's file without bbolt, which trusts its pages: one wrong
// bit can send it round in a circle or outside its map. Here every offset is checked.
package pages

import (
	"bytes"
	"encoding/binary"
	"io"
)

const (
	topBytes     = 16 // number (8 bytes), kind (2), count of elements (2), further pages (4)
	elementBytes = 16 // of a branch: key's offset (4), size (4), child (8); of a leaf: flags, key's offset, size, value's size (4 each)
	bucketBytes  = 16 // root page (8), sequence (8), then the page itself if the root is 0

	branchPage, leafPage, freelistPage = 1, 2, 16
	bucketFlag                         = 1
)

var (
	native = binary.NativeEndian

	noElement [elementBytes]byte
)

// page is one page with those that continue it, or the page within a small bucket's value. It has at least its top.
type page []byte

func (p page) number() uint64  { return native.Uint64(p) }
func (p page) kind() uint16    { return native.Uint16(p[8:]) }
func (p page) count() int      { return int(native.Uint16(p[10:])) }
func (p page) further() uint64 { return uint64(native.Uint32(p[12:])) }

// element is a branch's child, or a leaf's record or bucket.
type element struct {
	key, value []byte
	child      uint64
	isBucket   bool
	// offset is where the key begins in the page.
	offset uint64
}

// element reports false for one that reaches outside the page.
func (p page) element(i int) (e element, ok bool) {
	at := topBytes + i*elementBytes
	if at+elementBytes > len(p) {
		return e, false
	}
	field := func(n int) uint64 { return uint64(native.Uint32(p[at+4*n:])) }
	offset, keySize, valueSize := field(1), field(2), field(3)
	if p.kind() == branchPage {
		offset, keySize, valueSize, e.child = field(0), field(1), 0, native.Uint64(p[at+8:])
	} else if e.isBucket = field(0) == bucketFlag; field(0) > bucketFlag {
		return e, false
	}
	if e.offset = uint64(at) + offset; e.offset+keySize+valueSize > uint64(len(p)) {
		return e, false
	}
	e.key, e.value = p[e.offset:][:keySize], p[e.offset+keySize:][:valueSize]
	return e, true
}

// all reports whether this is a branch or a leaf whose elements lie end to end, as bbolt writes them, and all pass.
// With that a wrong count shows, which would hide records from every other check.
func (p page) all(pass func(element) bool) bool {
	if p.count() == 0 {
		return p.kind() == leafPage && (len(p) == topBytes || bytes.HasPrefix(p[topBytes:], noElement[:]))
	}
	next := uint64(topBytes + p.count()*elementBytes)
	for i := range p.count() {
		e, ok := p.element(i)
		if !ok || e.offset != next || !pass(e) {
			return false
		}
		next += uint64(len(e.key) + len(e.value))
	}
	return p.kind() == leafPage || p.kind() == branchPage
}

// bucket is where a bucket's records are: under a root page, or else in a leaf within its value.
type bucket struct {
	root, sequence uint64
	inline         page
}

func (e element) bucket() (b bucket, ok bool) {
	if !e.isBucket || len(e.value) < bucketBytes {
		return b, false
	}
	b = bucket{root: native.Uint64(e.value), sequence: native.Uint64(e.value[8:]), inline: e.value[bucketBytes:]}
	if b.root != 0 {
		return b, len(b.inline) == 0
	}
	return b, len(b.inline) >= topBytes && b.inline.kind() == leafPage
}

// book is a file as a number of pages.
type book struct {
	file           io.ReaderAt
	pageSize, size uint64
}

// read gives nil for a page outside the file, and zeros for what the disk cannot read.
// A page that claims more further pages than there are comes without them.
func (b book) read(number uint64) page { return b.readOver(nil, number) }

// readOver uses the memory of a page that is done with.
func (b book) readOver(old page, number uint64) page {
	if number >= b.size {
		return nil
	}
	p := b.readRun(old, number, 1)
	if further := p.further(); p.number() == number && further > 0 && number+further < b.size {
		return b.readRun(p, number, 1+further)
	}
	return p
}

func (b book) readRun(old page, first, pages uint64) page {
	p := append(old[:0], make(page, pages*b.pageSize)...)
	_, _ = b.file.ReadAt(p, int64(first*b.pageSize)) // Zeros pass no check.
	return p
}
