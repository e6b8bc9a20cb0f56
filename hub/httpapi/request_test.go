package httpapi

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
)

type headers map[string]string

type reply struct {
	status int
	header http.Header
	body   string
}

// code is a reply's error code, and empty for a success.
func (r reply) code() wire.Code {
	var refusal wire.Error
	if r.status != http.StatusOK && json.Unmarshal([]byte(r.body), &refusal) != nil {
		return wire.Code(r.body)
	}
	return refusal.Code
}

func (f *fixture) request(route, body string, header headers) reply {
	f.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(f.ctx, method, f.url+path, strings.NewReader(body))
	f.check(err)
	request.Header.Set("Accept-Encoding", "identity")
	for name, value := range header {
		request.Header.Set(name, value)
	}
	request.Host = header["Host"] // Empty, it is the URL's.
	response, err := f.http.Do(request)
	f.check(err)
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	f.check(err)
	return reply{response.StatusCode, response.Header, string(text)}
}

func (f *fixture) answers(route, body string, header headers, want wire.Code) {
	f.t.Helper()
	if got := f.request(route, body, header); got.code() != want {
		f.t.Fatalf("%s %s: got %d %s, want %q", route, body, got.status, got.body, want)
	}
}

func (f *fixture) decode(got reply, into any) {
	f.t.Helper()
	if err := json.Unmarshal([]byte(got.body), into); err != nil || got.status != 200 {
		f.t.Fatalf("status %d: %s", got.status, got.body)
	}
}

func bearer(c *client.Client) headers { return headers{"Authorization": "Bearer " + c.Device} }

func (f *fixture) asHost() headers { return headers{"Authorization": "Bearer " + f.key} }

// host takes a route below /api/host, such as "PUT /password".
func (f *fixture) host(route, body string) (console wire.Console) {
	f.t.Helper()
	f.decode(f.request(strings.Replace(route, " ", " /api/host", 1), body, f.asHost()), &console)
	return console
}

// secret is the body that offers a password or a code, named as the protocol names it.
func secret(text string) string { return `{"secret":"` + text + `"}` }

func (f *fixture) me(c *client.Client) (me wire.Me) {
	f.t.Helper()
	f.decode(f.request("GET /api/me", "", bearer(c)), &me)
	return me
}

func (f *fixture) tables(c *client.Client) (answer wire.Tables) {
	f.t.Helper()
	f.decode(f.request("GET /api/tables", "", bearer(c)), &answer)
	return answer
}

func (f *fixture) give(c *client.Client, chips int) reply {
	return f.request("POST /api/host/players/"+f.me(c).Player+"/chips", fmt.Sprintf(`{"chips":%d}`, chips), f.asHost())
}

func (f *fixture) csvRows(route string, header headers) [][]string {
	f.t.Helper()
	rows, err := csv.NewReader(strings.NewReader(f.request(route, "", header).body)).ReadAll()
	f.check(err)
	return rows
}
