package persist

import (
	"io"
	"time"
)

const (
	// Work that is paced rests restShare times as long after each stint.
	stint     = 300 * time.Microsecond
	restShare = 9
	// A wait for the disk looks like a long stint, and needs no such rest.
	longestRest = 50 * time.Millisecond
)

// pace keeps a copy of the store, and the garbage that it makes, from slowing moves. A nil one never rests.
type pace struct {
	// inPlay is asked before each rest, since an idle server has no reason to wait.
	inPlay func() bool
	rested time.Time
}

func (p *pace) step() {
	if p == nil {
		return
	}
	if worked := time.Since(p.rested); worked >= stint {
		if p.inPlay() {
			time.Sleep(min(worked, longestRest/restShare) * restShare)
		}
		p.rested = time.Now()
	}
}

type pacedFile struct {
	io.ReaderAt
	pace *pace
}

func (f pacedFile) ReadAt(into []byte, at int64) (int, error) {
	f.pace.step()
	return f.ReaderAt.ReadAt(into, at)
}
