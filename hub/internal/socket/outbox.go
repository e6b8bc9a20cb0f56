package socket

import (
	"bytes"
	"encoding/binary"
	"math"
	"net"
	"sync"
)

// maxQueued is the length at which a socket's reader waits for its backlog. That bounds an outbox,
// since states replace each other, chat is slow and a peer that takes nothing is soon dropped.
const maxQueued = 64

// The first bytes of whole WebSocket frames.
const textFrame, closeFrame = 0x81, 0x88

// outbox is the one way out of a socket, and never blocks a sender. A frame nearly always fits
// the system's own buffer at once. Only when it does not is there a backlog, with a goroutine to write it.
//
// It frames text itself: the library's Write may block, and needs a buffer for each socket.
type outbox struct {
	raw    net.Conn
	direct directWriter
	// broken ends the socket after a failed write.
	broken func()

	mu       sync.Mutex
	changed  sync.Cond
	backlog  []queued
	stalled  int32 // sweeps since the backlog last moved
	draining bool
	ended    bool // nothing more is taken
}

type queued struct {
	frame []byte
	// replaceable marks a state of which nothing has been sent.
	replaceable bool
}

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (o *outbox) open(raw net.Conn, broken func()) {
	o.raw, o.broken, o.changed.L = raw, broken, &o.mu
	o.direct.open(raw)
}

// State implements [Outbox].
func (o *outbox) State(head, tail []byte) { o.sendText(head, tail, true) }

// Message implements [Outbox].
func (o *outbox) Message(text []byte) { o.sendText(text, nil, false) }

func (o *outbox) sendText(head, tail []byte, replaceable bool) {
	frame := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(frame)
	frame.Reset()
	frame.Write(appendHeader(frame.AvailableBuffer(), len(head)+len(tail)))
	frame.Write(head)
	frame.Write(tail)
	o.mu.Lock()
	defer o.mu.Unlock()
	o.send(frame.Bytes(), replaceable)
}

func appendHeader(to []byte, length int) []byte {
	switch {
	case length < 126:
		return append(to, textFrame, byte(length))
	case length <= math.MaxUint16:
		return binary.BigEndian.AppendUint16(append(to, textFrame, 126), uint16(length))
	}
	return binary.BigEndian.AppendUint64(append(to, textFrame, 127), uint64(length))
}

// Write takes the library's ping, pong and close frames, each whole, and waits until it is sent.
func (o *outbox) Write(frame []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.send(frame, false)
	o.ended = o.ended || frame[0] == closeFrame
	for o.draining {
		o.changed.Wait()
	}
	return len(frame), nil
}

func (o *outbox) send(frame []byte, replaceable bool) {
	if o.ended {
		return
	}
	if !o.draining {
		written := o.direct.write(frame)
		if written == len(frame) {
			return
		}
		frame, replaceable, o.draining = frame[written:], replaceable && written == 0, true
		go o.drain()
	}
	if last := len(o.backlog) - 1; replaceable && last >= 0 && o.backlog[last].replaceable {
		o.backlog = o.backlog[:last]
	}
	o.backlog = append(o.backlog, queued{bytes.Clone(frame), replaceable})
}

func (o *outbox) drain() {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.backlog) > 0 {
		next := o.backlog[0]
		o.backlog = o.backlog[1:]
		o.mu.Unlock()
		_, err := o.raw.Write(next.frame)
		o.mu.Lock()
		if o.stalled = 0; err != nil {
			o.backlog, o.ended = nil, true
			o.broken()
		}
		o.changed.Broadcast()
	}
	o.backlog, o.draining = nil, false
	o.changed.Broadcast()
}

// sweep returns for how many sweeps in a row the peer has taken nothing that was waiting for it.
func (o *outbox) sweep() int32 {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.draining {
		o.stalled++
	}
	return o.stalled
}

func (o *outbox) waitWhileFull() {
	o.mu.Lock()
	defer o.mu.Unlock()
	for len(o.backlog) >= maxQueued {
		o.changed.Wait()
	}
}
