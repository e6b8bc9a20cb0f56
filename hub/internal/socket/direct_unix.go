//go:build unix

package socket

import (
	"net"
	"syscall"
)

// directWriter writes what the system will take without waiting. Use it from one goroutine at a time.
type directWriter struct {
	conn    syscall.RawConn
	attempt func(fd uintptr) bool // made once, since a closure for each write is an allocation
	frame   []byte
	written int
}

func (w *directWriter) open(raw net.Conn) {
	if system, ok := raw.(syscall.Conn); ok {
		w.conn, _ = system.SyscallConn() // Without it, every frame takes the slow way.
	}
	w.attempt = func(fd uintptr) bool {
		w.written, _ = syscall.Write(int(fd), w.frame) // The slow way meets a lasting error again.
		return true
	}
}

func (w *directWriter) write(frame []byte) int {
	if w.conn == nil {
		return 0
	}
	w.frame, w.written = frame, 0
	_ = w.conn.Write(w.attempt)
	w.frame = nil
	return max(0, w.written)
}
