package httpapi

import (
	"encoding/json"
	"net/http"
	"strings"

	"github.com/blackjack/blackjack/hub/wire"
)

type scenario struct {
	name, route, body string
	header            headers
	status            int
	code              wire.Code
	has, lacks        []string
	wantHeader        headers
}

func (f *fixture) run(device string, scenarios []scenario) {
	f.t.Helper()
	for _, s := range scenarios {
		got := f.request(s.route, s.body, s.header)
		if got.status != s.status {
			f.t.Errorf("%s: status %d, want %d: %s", s.name, got.status, s.status, got.body)
		}
		var refusal wire.Error
		if s.code != "" && (json.Unmarshal([]byte(got.body), &refusal) != nil || refusal.Code != s.code || !strings.HasSuffix(refusal.Message, ".")) {
			f.t.Errorf("%s: got %s, want %s and a sentence", s.name, got.body, s.code)
		}
		for _, text := range s.has {
			if !strings.Contains(got.body, text) {
				f.t.Errorf("%s: %s lacks %s", s.name, got.body, text)
			}
		}
		for _, text := range append(s.lacks, device, `"secret"`, `"owner"`, "json:", "Go struct") {
			if strings.Contains(got.body, text) {
				f.t.Errorf("%s: %s must not have %s", s.name, got.body, text)
			}
		}
		for name, want := range s.wantHeader {
			if value := got.header.Get(name); value != want {
				f.t.Errorf("%s: %s is %q, want %q", s.name, name, value, want)
			}
		}
		f.checkSecurityHeaders(s.name, got.header)
	}
}

// checkSecurityHeaders wants nosniff on everything, and a page's policies on all but scripts, styles and JSON.
func (f *fixture) checkSecurityHeaders(name string, header http.Header) {
	f.t.Helper()
	want := headers{"X-Content-Type-Options": "nosniff", "Content-Security-Policy": contentPolicy, "Referrer-Policy": "same-origin"}
	switch kind, _, _ := strings.Cut(header.Get("Content-Type"), ";"); kind {
	case "text/javascript", "text/css", "application/json":
		want["Content-Security-Policy"], want["Referrer-Policy"] = "", ""
	}
	for key, value := range want {
		if got := header.Get(key); got != value {
			f.t.Errorf("%s: %s is %q, want %q", name, key, got, value)
		}
	}
}
