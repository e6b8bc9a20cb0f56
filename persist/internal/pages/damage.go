package pages

import (
	"bytes"
	"slices"
	"sort"
)

// Damage says what [Salvage] could not vouch for.
type Damage struct {
	// Corrected counts the pages in which one flipped bit was found and put right.
	Corrected int
	// Behind is set if a header is lost. The records that were vouched for may then lack the last commit.
	Behind bool
	// Commit is the number of the latest whose header is left, or 0 if neither is.
	Commit uint64
	// Sequences holds those of the buckets that were found.
	Sequences map[string]uint64

	holes map[string][]span // in order and apart
}

// span is the keys from one on, and before another unless that is nil.
type span struct{ from, before []byte }

func (s span) reaches(key []byte) bool { return s.before == nil || bytes.Compare(key, s.before) <= 0 }

// Hit reports whether any record of the bucket may be missing.
func (d *Damage) Hit(bucket []byte) bool { return len(d.holes[string(bucket)]) > 0 }

// Lost reports whether a record with that key may be missing. Elsewhere, one that was not found had been deleted.
func (d *Damage) Lost(bucket, key []byte) bool {
	holes := d.holes[string(bucket)]
	after := sort.Search(len(holes), func(i int) bool { return bytes.Compare(holes[i].from, key) > 0 })
	return after > 0 && (holes[after-1].before == nil || bytes.Compare(key, holes[after-1].before) < 0)
}

// LoseFrom notes that the bucket's records may be missing from that key on.
func (d *Damage) LoseFrom(bucket, key []byte) { d.lose(string(bucket), span{from: key}) }

// lose joins the new hole with those that it touches.
func (d *Damage) lose(bucket string, hole span) {
	if hole.before != nil && bytes.Compare(hole.from, hole.before) >= 0 {
		hole = span{} // Keys out of order say nothing of where it is.
	}
	holes := d.holes[bucket]
	first := sort.Search(len(holes), func(i int) bool { return holes[i].reaches(hole.from) })
	end := sort.Search(len(holes), func(i int) bool { return !hole.reaches(holes[i].from) })
	if first < end && bytes.Compare(holes[first].from, hole.from) < 0 {
		hole.from = holes[first].from
	}
	if first < end && hole.before != nil && holes[end-1].reaches(hole.before) {
		hole.before = holes[end-1].before
	}
	d.holes[bucket] = slices.Replace(holes, first, end, hole)
}
