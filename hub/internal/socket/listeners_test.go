package socket

import (
	"net"
	"sync/atomic"
)

// pipes is a listener in memory. A pipe holds no bytes, so a peer that does not read stalls its writer at once.
type pipes struct {
	arrivals chan net.Conn
	closed   chan struct{}
}

func (p *pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-p.arrivals:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

func (p *pipes) Close() error   { close(p.closed); return nil }
func (p *pipes) Addr() net.Addr { return &net.TCPAddr{} }

// systemBufferBytes is set at both ends of TCP, or the system would grow its buffers to fit any message.
const systemBufferBytes = 128 << 10

type countingListener struct{ *net.TCPListener }

func (l countingListener) Accept() (net.Conn, error) {
	conn, err := l.AcceptTCP()
	if err != nil {
		return nil, err
	}
	return &countingConn{TCPConn: conn}, conn.SetWriteBuffer(systemBufferBytes)
}

// countingConn counts the writes that may wait. A direct write goes by the descriptor, and is not among them.
type countingConn struct {
	*net.TCPConn
	writes atomic.Int32
}

func (c *countingConn) Write(bytes []byte) (int, error) {
	c.writes.Add(1)
	return c.TCPConn.Write(bytes)
}
