package pages

import (
	"bytes"
	"io"
	"os"
	"slices"
)

// Trying every bit of a page takes time that grows with the square of its size.
const maxCorrections, maxCorrectedBytes = 100, 16 << 10

// Schema is what a store's records look like.
type Schema struct {
	Buckets []string
	// Sound reports whether a record passes its checksum.
	Sound func(key, value []byte) bool
	// Fits reports whether a sound record could be one of that bucket's.
	Fits func(bucket string, key, value []byte) bool
}

// Find is a sound record. Its bytes stay valid.
type Find struct {
	Bucket, Key, Value []byte
	// Stale marks one from a page that may have been freed, so that it may since have been changed or deleted.
	Stale bool
}

// salvage first follows the tree as far as its pages are sound. What it cannot follow is a hole
// in a bucket's keys, for which it then searches the pages that it did not reach.
type salvage struct {
	book
	Damage
	schema   Schema
	found    func(Find)
	reached  []bool
	attempts int
	// free is nil once the list cannot be believed, and end is where it stops counting.
	free map[uint64]bool
	end  uint64
}

// Salvage gives found every record that is in use and sound, and stale ones that may fill in for the rest. It never writes.
func Salvage(file io.ReaderAt, size int64, schema Schema, found func(Find)) Damage {
	s := salvage{schema: schema, found: found, Damage: Damage{Sequences: map[string]uint64{}, holes: map[string][]span{}}}
	newest := s.readHeaders(file)
	s.file, s.size = file, (uint64(size)+s.pageSize-1)/s.pageSize
	s.reached = make([]bool, s.size)
	buckets := map[string]bucket{}
	if newest != nil {
		s.free, s.end, s.Commit = s.freePages(newest), newest.end(), newest.commit()
		buckets = s.buckets(newest.root())
	}
	for _, name := range schema.Buckets {
		b, known := buckets[name]
		s.Sequences[name] = b.sequence
		switch {
		case !known:
			s.lose(name, span{})
		case b.root == 0:
			s.keep(name, b.inline)
		default:
			s.visit(name, b.root, span{}, nil)
		}
	}
	s.searchStrays()
	return s.Damage
}

// readHeaders also finds the size of a page, which is that of the machine that made the file.
func (s *salvage) readHeaders(file io.ReaderAt) *header {
	for pageSize := 4 << 10; pageSize <= 64<<10; pageSize *= 2 {
		both, _ := ReadHeaders(file, pageSize) // What cannot be read is lost.
		lost, corrected := false, 0
		for i := range both {
			if h := &both[i]; !h.sound() && correct(h[topBytes:], h.sound) {
				corrected++
			}
			lost = lost || !both[i].sound()
		}
		if newest := both.newest(); newest != nil && newest.pageSize() == uint64(pageSize) {
			s.pageSize, s.Behind, s.Corrected = uint64(pageSize), lost, corrected
			return newest
		}
	}
	s.pageSize = uint64(os.Getpagesize())
	return nil
}

// correct looks for the one bit whose flipping makes the bytes sound. Their checksums leave no room for a second answer.
func correct(b []byte, sound func() bool) bool {
	for i := range 8 * len(b) {
		b[i/8] ^= 1 << (i % 8)
		if sound() {
			return true
		}
		b[i/8] ^= 1 << (i % 8)
	}
	return false
}

// load gives a branch, or a leaf in which all passes, or else nil.
func (s *salvage) load(number uint64, passes func(element) bool) page {
	p := s.read(number)
	if p == nil || s.reached[number] {
		return nil
	}
	soundLeaf := func() bool { return p.number() == number && p.kind() == leafPage && p.count() > 0 && p.all(passes) }
	if soundLeaf() || p.number() == number && p.kind() == branchPage && p.all(func(element) bool { return true }) {
		return p
	}
	if s.attempts++; s.attempts > maxCorrections || len(p) > maxCorrectedBytes || !correct(p, soundLeaf) {
		return nil
	}
	s.Corrected++
	return p
}

// claim refuses a page that is listed as free. Either the list is wrong, or a pointer leads to an earlier copy of the right page.
func (s *salvage) claim(number uint64) bool {
	if s.free[number] || number >= s.end {
		s.free = nil
		return false
	}
	s.reached[number] = true
	return true
}

func (s *salvage) isRecord(e element) bool { return !e.isBucket && s.schema.Sound(e.key, e.value) }

func (s *salvage) isBucket(e element) bool {
	b, ok := e.bucket()
	return ok && slices.Contains(s.schema.Buckets, string(e.key)) && (b.root != 0 || b.inline.all(s.isRecord))
}

// buckets reads the page that lists them, or the leaves under it.
func (s *salvage) buckets(number uint64) map[string]bucket {
	all := map[string]bucket{}
	for queue := []uint64{number}; len(queue) > 0; queue = queue[1:] {
		p := s.load(queue[0], s.isBucket)
		if p == nil || !s.claim(queue[0]) {
			continue
		}
		p.all(func(e element) bool {
			if b, ok := e.bucket(); ok {
				all[string(e.key)] = b
			} else {
				queue = append(queue, e.child)
			}
			return true
		})
	}
	return all
}

// visit takes the records under a page, which must begin with the key that its parent has for it, if any.
func (s *salvage) visit(name string, number uint64, within span, firstKey []byte) {
	p := s.load(number, s.isRecord)
	if p == nil || !s.belongs(p, name, firstKey) || !s.claim(number) {
		s.lose(name, within)
		return
	}
	if p.kind() == leafPage {
		s.keep(name, p)
		return
	}
	for i := range p.count() {
		e, _ := p.element(i)
		part := within
		if i > 0 {
			part.from = e.key
		}
		if i+1 < p.count() {
			next, _ := p.element(i + 1)
			part.before = next.key
		}
		s.visit(name, e.child, part, e.key)
	}
}

func (s *salvage) belongs(p page, name string, firstKey []byte) bool {
	first, _ := p.element(0)
	return (firstKey == nil || bytes.Equal(first.key, firstKey)) && (p.kind() == branchPage || s.schema.Fits(name, first.key, first.value))
}

func (s *salvage) keep(name string, leaf page) {
	leaf.all(func(e element) bool {
		s.found(Find{Bucket: []byte(name), Key: e.key, Value: e.value})
		return true
	})
}
