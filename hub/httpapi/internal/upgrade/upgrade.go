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

// readBytes holds a command, so that each takes one system call. net/http's own buffers are 4 KiB each.
const readBytes = 256

type smallBuffers struct {
	http.ResponseWriter
	writer func(raw net.Conn) *bufio.Writer
}

func (w *smallBuffers) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	raw, old, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	early, _ := old.Peek(old.Reader.Buffered())
	reader := bufio.NewReaderSize(io.MultiReader(bytes.NewReader(bytes.Clone(early)), raw), max(readBytes, len(early)))
	_, _ = reader.Peek(len(early)) // The library takes over only what is buffered.
	return raw, bufio.NewReadWriter(reader, w.writer(raw)), nil
}

// Accept is [websocket.Accept] for a caller who chooses what the library writes through.
func Accept(w http.ResponseWriter, r *http.Request, options *websocket.AcceptOptions, writer func(raw net.Conn) *bufio.Writer) (*websocket.Conn, error) {
	return websocket.Accept(&smallBuffers{w, writer}, r, options)
}
