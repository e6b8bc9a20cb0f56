package pages

import (
	"iter"
	"slices"
)

// searchStrays fills the holes from strays, which are records in pages that the tree did not lead to.
// A stray is in use if its page is not free, and otherwise stale.

func (s *salvage) searchStrays() {
	// One that is in use must lie in a hole. Otherwise a wrong pointer has hidden it, or the list of free pages is wrong.
	for number, stray := range s.strays() {
		if s.inUse(number) && !s.Lost(stray.Bucket, stray.Key) {
			s.lose(string(stray.Bucket), span{})
			s.free = nil
		}
	}
	for number, stray := range s.strays() {
		stray.Stale = !s.inUse(number)
		if s.Behind || s.Lost(stray.Bucket, stray.Key) {
			s.found(stray)
		}
	}
}

func (s *salvage) inUse(number uint64) bool {
	return s.free != nil && !s.free[number] && number < s.end
}

// strays gives each with the number of its page.
func (s *salvage) strays() iter.Seq2[uint64, Find] {
	return func(yield func(uint64, Find) bool) {
		for number := uint64(2); number < s.size; number++ {
			if s.reached[number] {
				continue
			}
			for _, stray := range s.recordsIn(s.read(number)) {
				if !yield(number, stray) {
					return
				}
			}
		}
	}
}

// recordsIn goes by checksums alone, since the page's top may be what is damaged.
func (s *salvage) recordsIn(p page) (records []Find) {
	if p.kind() == branchPage {
		return nil
	}
	for i, end := 0, uint64(len(p)); uint64(topBytes+i*elementBytes) < end; i++ {
		e, ok := p.element(i)
		if !ok {
			continue
		}
		if b, isBucket := e.bucket(); isBucket && b.root == 0 {
			records = append(records, s.recordsIn(b.inline)...)
		} else if name := s.bucketOf(e); name != "" {
			records, end = append(records, Find{Bucket: []byte(name), Key: e.key, Value: e.value}), min(end, e.offset)
		}
	}
	return records
}

// bucketOf is empty for what is no record. Of several buckets that one fits, it picks one that misses it.
func (s *salvage) bucketOf(e element) string {
	if len(e.key) == 0 || !s.isRecord(e) {
		return ""
	}
	fitting := slices.DeleteFunc(slices.Clone(s.schema.Buckets), func(name string) bool { return !s.schema.Fits(name, e.key, e.value) })
	if len(fitting) == 0 {
		return ""
	}
	return fitting[max(0, slices.IndexFunc(fitting, func(name string) bool { return s.Lost([]byte(name), e.key) }))]
}
