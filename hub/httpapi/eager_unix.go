//go:build unix

package httpapi

import (
	"net"
	"syscall"
)

// eagerWriter writes what the system will take without waiting. Use it from one goroutine at a time.
type eagerWriter struct {
	conn    syscall.RawConn
	attempt func(fd uintptr) bool // made once, since a closure for each write is an allocation
	frame   []byte
	written int
}

func (w *eagerWriter) open(raw net.Conn) {
	if direct, ok := raw.(syscall.Conn); ok {
		w.conn, _ = direct.SyscallConn() // Without it, every frame takes the slow way.
	}
	w.attempt = func(fd uintptr) bool {
		w.written, _ = syscall.Write(int(fd), w.frame) // The slow way meets a lasting error again.
		return true
	}
}

func (w *eagerWriter) write(frame []byte) int {
	if w.conn == nil {
		return 0
	}
	w.frame, w.written = frame, 0
	_ = w.conn.Write(w.attempt)
	w.frame = nil
	return max(0, w.written)
}
