package wire

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/blackjack/blackjack/table"
)

func FuzzDecodeCommand(f *testing.F) {
	for kind := range shapes {
		text, err := json.Marshal(Command{
			Type: kind, ID: 7, Device: "D", Name: "Zoë", Text: "<hi>", Round: 12, Seat: 2, Amount: 100,
			Nonce: table.Nonce{1, 0xab}, On: true, Decision: 31, Move: table.Hit,
		})
		if err != nil {
			f.Fatal(err)
		}
		f.Add(text)
	}
	for _, text := range []string{
		``, `null`, `[]`, `{}`, `{"type":7}`, `{"type":"ping"} {}`, `{"type":"ping","id":3}`, `{"TYPE":"ping"}`, "{\"type\":\"\xff\"}",
		`{"type":"sit","id":1,"seat":null}`, `{"type":"sit","id":1,"seat":1e2}`, `{"type":"sit","id":99999999999999999999,"seat":-1}`,
		`{"type":"deal","id":01,"round":1}`, `{"type":"deal","id":+1,"round":1}`, `{"type":"deal","id":1,"round":1,}`, `{"type":"deal","id":1,"id":2,"round":1}`,
		`{"type":"sit","id":1,"id":2,"seat":0}`, `{"type":"sit","id":9E9999,"id":2,"seat":0}`, `{"type":"chat","id":1,"text":"\ud800\u0000"}`,
		`{"type":"bet","id":1,"round":1,"seat":0,"amount":10,"nonce":"zz"}`, `{"type":"` + strings.Repeat("long", 300) + `"}`,
	} {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, message []byte) {
		command, err := DecodeCommand(message)
		if err != nil {
			refusal, ok := errors.AsType[*Error](err)
			// A refusal quotes at most 40 characters, each of which may need an escape of 10 bytes.
			if !ok || refusal.Code != BadMessage && refusal.Code != UnknownType ||
				refusal.Key == "" || refusal.Message == "" || len(refusal.Message) > 500 || !utf8.ValidString(refusal.Message) {
				t.Fatalf("refused with %#v", err)
			}
			return
		}
		var fields map[string]*json.RawMessage // Raw, since a JSON number need not fit a float64.
		shape, known := shapes[command.Type]
		if err := json.Unmarshal(message, &fields); err != nil || !known {
			t.Fatalf("took it as %+v: %v", command, err)
		}
		for _, name := range shape.Required {
			if fields[name] == nil {
				t.Errorf("took it without %q", name)
			}
		}
		for name := range fields {
			if name != "type" && !slices.Contains(slices.Concat(shape.Required, shape.Optional), name) {
				t.Errorf("took it with %q", name)
			}
		}
		text, writeErr := json.Marshal(command)
		if again, err := DecodeCommand(text); again != command || err != nil || writeErr != nil {
			t.Errorf("%+v came back from %s as %+v, %v, %v", command, text, again, writeErr, err)
		}
	})
}
