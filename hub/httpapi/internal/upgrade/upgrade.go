// Package upgrade turns a request into a WebSocket that is cheap to keep.
package upgrade

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"

	"github.com/coder/websocket"
)

// A command fits the first, and a state the second, so that each takes one system call. net/http's own are 4 KiB each.
const readBytes, writeBytes = 256, 4096

type smallBuffers struct {
	http.ResponseWriter
	raw net.Conn
}

func (w *smallBuffers) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	raw, old, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	early, _ := old.Peek(old.Reader.Buffered())
	reader := bufio.NewReaderSize(io.MultiReader(bytes.NewReader(bytes.Clone(early)), raw), max(readBytes, len(early)))
	_, _ = reader.Peek(len(early)) // The library takes over only what is buffered.
	w.raw = raw
	return raw, bufio.NewReadWriter(reader, bufio.NewWriterSize(raw, writeBytes)), nil
}

// Accept is [websocket.Accept], and returns the connection beneath as well.
func Accept(w http.ResponseWriter, r *http.Request, options *websocket.AcceptOptions) (*websocket.Conn, net.Conn, error) {
	small := &smallBuffers{ResponseWriter: w}
	conn, err := websocket.Accept(small, r, options)
	return conn, small.raw, err
}
