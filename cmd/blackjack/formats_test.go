package main

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/persist"
)

// A store of each released format lies in testdata, taken by killing a server in mid-round and in mid-tournament.
// Beside it is what that server had answered. Neither file may ever change.
type released struct {
	Player, Table string
	RecoveryCode  string `json:"recovery_code"`
	State         any
	Answers       []struct {
		Token, Route string
		Want         any
	}
}

func TestEveryReleasedStoreOpensWhole(t *testing.T) {
	for _, format := range []string{"format1"} {
		dir, base := t.TempDir(), filepath.Join("testdata", format)
		packed, err := gzip.NewReader(bytes.NewReader(contents(t, base+".db.gz")))
		succeed(t, err)
		store, err := io.ReadAll(packed)
		succeed(t, err)
		succeed(t, os.WriteFile(persist.File(dir), store, 0o600))
		var then released
		succeed(t, json.Unmarshal(contents(t, base+".json"), &then))

		wantOutput(t, "Players: 2. Tables: 4.", "check", "--data", dir)
		url, stop := serveIn(t, dir)
		conn, err := (&client.Client{URL: url, Device: then.Player}).Join(t.Context(), then.Table, "")
		succeed(t, err)
		state, _ := json.Marshal(conn.State())
		holds(t, "the round in play", state, then.State)
		for _, answer := range then.Answers {
			holds(t, answer.Route, ask(t, http.MethodGet, url+answer.Route, answer.Token, ""), answer.Want)
		}
		recovered := ask(t, http.MethodPost, url+"/api/me/link", persist.NewDevice(), `{"secret":"`+then.RecoveryCode+`"}`)
		holds(t, "the recovered record", recovered, then.Answers[0].Want)
		conn.Close()
		stop()
	}
}

func ask(t *testing.T, method, url, token, body string) []byte {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	succeed(t, err)
	request.Header.Set("Authorization", "Bearer "+token)
	response, err := http.DefaultClient.Do(request)
	succeed(t, err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	succeed(t, err)
	return text
}

func holds(t *testing.T, what string, text []byte, want any) {
	t.Helper()
	var got any
	succeed(t, json.Unmarshal(text, &got))
	if lost := missing(what, got, want); lost != "" {
		t.Error(lost)
	}
}

// missing allows fields that a later version adds.
func missing(path string, got, want any) (lost string) {
	switch want := want.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for key, value := range want {
			lost += missing(path+"."+key, fields[key], value)
		}
	case []any:
		items, _ := got.([]any)
		if len(items) != len(want) {
			return fmt.Sprintf("%s has %d items, want %d\n", path, len(items), len(want))
		}
		for i := range want {
			lost += missing(fmt.Sprintf("%s[%d]", path, i), items[i], want[i])
		}
	default:
		if got != want {
			return fmt.Sprintf("%s is %v, want %v\n", path, got, want)
		}
	}
	return lost
}
