// Package spool lets a server write to a terminal or a pipe that may be held up.
package spool

import (
	"bytes"
	"fmt"
	"io"
	"sync"
	"time"
)

const (
	// backlog is how many writes wait before any is dropped.
	backlog = 4096
	// closeTime is how long a program that is ending waits for them.
	closeTime = time.Second
)

// Writer never waits. It is safe for concurrent use.
type Writer struct {
	queue chan []byte
	done  chan struct{}

	mu      sync.Mutex
	dropped int
	closed  bool
}

// New passes each write on to out, in order.
func New(out io.Writer) *Writer {
	w := &Writer{queue: make(chan []byte, backlog), done: make(chan struct{})}
	go func() {
		defer close(w.done)
		for text := range w.queue {
			_, _ = out.Write(text) // There is nowhere to say that it failed.
			if dropped := w.takeDropped(); dropped > 0 {
				fmt.Fprintf(out, "time=%s level=WARN msg=\"output was held up, and lines were dropped\" lines=%d\n", time.Now().Format(time.RFC3339), dropped)
			}
		}
	}()
	return w
}

func (w *Writer) Write(text []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.closed {
		return 0, io.ErrClosedPipe
	}
	select {
	case w.queue <- bytes.Clone(text):
	default:
		w.dropped++
	}
	return len(text), nil
}

// takeDropped waits with the count until the backlog has been written.
func (w *Writer) takeDropped() (dropped int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.queue) == 0 {
		dropped, w.dropped = w.dropped, 0
	}
	return dropped
}

// Close gives the writers a moment, between them, to finish.
func Close(writers ...*Writer) {
	for _, w := range writers {
		w.mu.Lock()
		w.closed = true
		close(w.queue)
		w.mu.Unlock()
	}
	over := time.After(closeTime)
	for _, w := range writers {
		select {
		case <-w.done:
		case <-over:
			return
		}
	}
}
