package httpapi

import (
	"context"
	"net"
	"net/http"
	"testing"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
)

func TestCommandsInOneGoGetOneAnswerAtOnceWhateverFollowsThem(t *testing.T) {
	for _, last := range []string{"", `{"type":"ping"}`, `{"type":"deal","id":1,"round":1}`, `{`} {
		inFakeTime(t, Options{}, func(f *fixture) {
			device, web := f.newClient().Device, f.http
			var raw net.Conn
			f.http = &http.Client{Transport: &http.Transport{DialContext: func(ctx context.Context, network, address string) (_ net.Conn, err error) {
				raw, err = f.pipes.dial(ctx, network, address)
				return raw, err
			}}}
			socket, _ := f.hello(device)
			f.http = web

			texts := []string{`{"type":"sit","id":1,"seat":0}`, `{"type":"bet","id":2,"round":1,"seat":0,"amount":10}`}
			if last != "" {
				texts = append(texts, last)
			}
			began := time.Now()
			_, err := raw.Write(maskedFrames(texts...))
			f.check(err)
			answer := socket.read()
			if answer.Type != wire.TypeState {
				answer = socket.read()
			}
			f.equal("the first state's ack and wait, before "+last, []any{answer.You.Ack, time.Since(began)}, []any{2, time.Duration(0)})
		})
	}
}
