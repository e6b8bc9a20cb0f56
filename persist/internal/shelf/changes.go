package shelf

import (
	"bufio"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"hash/crc32"
	"io"
	"os"
	"sync"
)

const (
	// maxChangesBytes bounds the lists, which grow for as long as snapshots fail.
	maxChangesBytes = 256 << 20
	// entryBytes is about what an entry takes beside its changes.
	entryBytes = 20
)

// Change is a record as a commit left it. A deleted one has no Value.
type Change struct{ Bucket, Key, Value []byte }

// entry is one commit. A list opens with the one before it, bare, and has all that follow, so that a gap shows.
type entry struct {
	Commit  uint64
	Changes []Change
	Sum     uint32
}

func (e entry) checksum() uint32 {
	sum := crc32.ChecksumIEEE(binary.BigEndian.AppendUint64(nil, e.Commit))
	for _, change := range e.Changes {
		for _, field := range [][]byte{change.Bucket, change.Key, change.Value} {
			sum = crc32.Update(sum, crc32.IEEETable, field)
		}
	}
	return sum
}

// Changes lists records as they are saved, so that a snapshot can be brought up to date.
// It is a spare, so it waits for no disk and reports no failure. It is safe for concurrent use.
type Changes struct {
	mu      sync.Mutex
	file    *os.File // nil while nothing is listed
	encoder *gob.Encoder
	room    int64
	// number is the latest list's, which opened with the commit first. last is the store's latest.
	number      int
	first, last uint64
}

// ChangesAfter is for a store whose latest commit has that number.
func ChangesAfter(commit uint64) *Changes { return &Changes{last: commit} }

// Begin starts the list that goes with a snapshot, which must not be taken before.
func (c *Changes) Begin(s Shelf, next Snapshot) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.end()
	taken := s.Newest().Number
	if c.number > taken && c.first == c.last {
		_ = os.Remove(s.path(file{c.number, changesName})) // Or each failed snapshot would leave one with nothing in it.
	}
	c.number, c.first, c.room = next.Number, c.last, maxChangesBytes
	for _, f := range s.files() {
		if f.rest == changesName && f.number > taken {
			c.room -= sizeOf(s.path(f))
		}
	}
	c.file, _ = os.OpenFile(s.path(file{c.number, changesName}), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	c.encoder = gob.NewEncoder(c.file)
	c.write(nil)
}

// Add lists the next commit, with its changes if it has any.
func (c *Changes) Add(changes []Change) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.last++
	c.write(changes)
}

// write ends the list after a failure, since what followed could not be read.
func (c *Changes) write(changes []Change) {
	if c.file == nil {
		return
	}
	c.room -= entryBytes
	for _, change := range changes {
		c.room -= int64(len(change.Bucket) + len(change.Key) + len(change.Value))
	}
	e := entry{Commit: c.last, Changes: changes}
	e.Sum = e.checksum()
	if c.room < 0 || c.encoder.Encode(e) != nil {
		c.end()
	}
}

// End closes the list.
func (c *Changes) End() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.end()
}

func (c *Changes) end() {
	_ = c.file.Close()
	c.file = nil
}

// ChangesSince visits all that can be read of the changes after a snapshot, or of all for the zero one, the oldest first.
// It returns the commit that they lead up to from the snapshot, or 0 if they have a gap.
func (s Shelf) ChangesSince(snapshot Snapshot, visit func(Change)) (upTo uint64) {
	begun, gap := false, false
	for _, f := range s.files() {
		if f.rest != changesName || f.number < snapshot.Number {
			continue
		}
		opening := true
		whole := readList(s.path(f), func(e entry) {
			switch {
			case !begun:
				gap = gap || f.number != snapshot.Number
			case opening:
				gap = gap || e.Commit != upTo
			}
			begun, opening, upTo = true, false, e.Commit
			for _, change := range e.Changes {
				visit(change)
			}
		})
		gap = gap || !whole
	}
	if gap {
		return 0
	}
	return upTo
}

func readList(path string, visit func(entry)) (whole bool) {
	list, err := os.Open(path)
	if err != nil {
		return false
	}
	defer list.Close()
	for decoder := gob.NewDecoder(bufio.NewReader(list)); ; {
		var e entry
		if err := decoder.Decode(&e); err != nil || e.Sum != e.checksum() {
			return errors.Is(err, io.EOF)
		}
		visit(e)
	}
}
