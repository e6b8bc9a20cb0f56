package shelf

import (
	"bufio"
	"encoding/gob"
	"os"
	"sync"
)

// maxChangesBytes bounds the lists, which grow for as long as snapshots fail.
const maxChangesBytes = 256 << 20

// Change is a record as a commit left it. A deleted one has no Value.
type Change struct{ Bucket, Key, Value []byte }

// Changes lists records as they are saved, so that a snapshot can be brought up to date.
// It is a spare, so it waits for no disk and reports no failure. It is safe for concurrent use.
type Changes struct {
	mu      sync.Mutex
	path    string // empty while nothing is listed
	file    *os.File
	encoder *gob.Encoder
	room    int64
}

// Begin starts the list that goes with a snapshot, which must not be taken before.
func (c *Changes) Begin(s Shelf, next Snapshot) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.end()
	c.path, c.room = s.path(file{next.Number, changesName}), maxChangesBytes
	snapshots := s.Snapshots()
	for _, f := range s.files() {
		if f.rest == changesName && (len(snapshots) == 0 || f.number > snapshots[0].Number) {
			c.room -= sizeOf(s.path(f))
		}
	}
}

// Add lists one commit's changes. After a failure the list ends, since what followed could not be read.
func (c *Changes) Add(changes []Change) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.path == "" || len(changes) == 0 {
		return
	}
	if c.file == nil {
		c.file, _ = os.OpenFile(c.path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600) // Without one, the encoder fails.
		c.encoder = gob.NewEncoder(c.file)
	}
	for _, change := range changes {
		c.room -= int64(len(change.Bucket) + len(change.Key) + len(change.Value))
	}
	if c.room < 0 || c.encoder.Encode(changes) != nil {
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
	c.path, c.file = "", nil
}

// ChangesSince visits the changes after a snapshot, or all for the zero one, the oldest first. It takes each list as far as it can be read.
func (s Shelf) ChangesSince(snapshot Snapshot, visit func(Change)) {
	for _, f := range s.files() {
		if f.rest == changesName && f.number >= snapshot.Number {
			readChanges(s.path(f), visit)
		}
	}
}

func readChanges(path string, visit func(Change)) {
	list, err := os.Open(path)
	if err != nil {
		return
	}
	defer list.Close()
	for decoder := gob.NewDecoder(bufio.NewReader(list)); ; {
		var changes []Change
		if decoder.Decode(&changes) != nil {
			return
		}
		for _, change := range changes {
			visit(change)
		}
	}
}
