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

// Writer makes what the library writes through. It is also shown what the library reads through.
type Writer func(raw net.Conn, reader *bufio.Reader) *bufio.Writer

type smallBuffers struct {
	http.ResponseWriter
	writer Writer
}

func (w *smallBuffers) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	raw, old, err := http.NewResponseController(w.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	early, _ := old.Peek(old.Reader.Buffered())
	reader := bufio.NewReaderSize(io.MultiReader(bytes.NewReader(bytes.Clone(early)), raw), max(readBytes, len(early)))
	_, _ = reader.Peek(len(early)) // The library takes over only what is buffered.
	return raw, bufio.NewReadWriter(reader, w.writer(raw, reader)), nil
}

// Accept is [websocket.Accept] with small buffers.
func Accept(w http.ResponseWriter, r *http.Request, options *websocket.AcceptOptions, writer Writer) (*websocket.Conn, error) {
	return websocket.Accept(&smallBuffers{w, writer}, r, options)
}
