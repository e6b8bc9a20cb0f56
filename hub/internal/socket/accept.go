package socket

import (
	"bufio"
	"net"
	"net/http"
	"strings"

	"github.com/coder/websocket"

	"github.com/blackjack/blackjack/hub/internal/socket/upgrade"
)

const controlFrameBytes = 128

// Accept makes a socket of a request, to carry the session that begin returns. It does not
// wait for the socket, so the request's memory is freed. After an error the request is still to be answered.
func (r *Registry) Accept(w http.ResponseWriter, request *http.Request, begin func(Outbox) Session) error {
	if r.Full() {
		return errServerFull
	}
	s := &socket{registry: r, throttle: newThrottle()}
	options := &websocket.AcceptOptions{OnPingReceived: s.pinged, OriginPatterns: originPatterns(r.config.Origins)}
	conn, err := upgrade.Accept(w, request, options, func(raw net.Conn, reader *bufio.Reader) *bufio.Writer {
		s.unread = reader
		s.out.open(raw, s.drop)
		return bufio.NewWriterSize(&s.out, controlFrameBytes)
	})
	if err != nil {
		r.config.Log.Debug("socket refused", "error", err) // The library has answered the client.
		return nil
	}
	s.conn, s.session = conn, begin(&s.out)
	r.run(s)
	return nil
}

// To the library, an IPv6 address's brackets are a pattern.
var escapeBrackets = strings.NewReplacer("[", `\[`, "]", `\]`)

func originPatterns(origins []string) (patterns []string) {
	for _, origin := range origins {
		patterns = append(patterns, escapeBrackets.Replace(origin))
	}
	return patterns
}
