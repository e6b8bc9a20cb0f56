package persist

import (
	"io"
	"time"
)

const (
	// After each stint, throttled work rests for restShare times as long.
	stint     = 300 * time.Microsecond
	restShare = 9
	// A wait for the disk looks like a long stint, and needs no such rest.
	longestRest = 50 * time.Millisecond
)

// throttle slows the copying of the store, so that neither the work nor its garbage delays moves. A nil one never rests.
type throttle struct {
	// inPlay is asked before each rest, since an idle server has no reason to wait.
	inPlay func() bool
	rested time.Time
}

func (t *throttle) step() {
	if t == nil {
		return
	}
	if worked := time.Since(t.rested); worked >= stint {
		if t.inPlay() {
			time.Sleep(min(worked, longestRest/restShare) * restShare)
		}
		t.rested = time.Now()
	}
}

type throttledFile struct {
	io.ReaderAt
	throttle *throttle
}

func (f throttledFile) ReadAt(into []byte, at int64) (int, error) {
	f.throttle.step()
	return f.ReaderAt.ReadAt(into, at)
}
