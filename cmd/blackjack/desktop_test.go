package main

import (
	"os"
	"strings"
	"testing"
)

func TestABrowserNeedsADesktop(t *testing.T) {
	for _, c := range []struct{ goos, variable, want string }{
		{"linux", "", ""},
		{"linux", "DISPLAY", "xdg-open"},
		{"linux", "WAYLAND_DISPLAY", "xdg-open"},
		{"darwin", "", "open"},
		{"darwin", "SSH_CONNECTION", ""},
		{"windows", "", "rundll32 url.dll,FileProtocolHandler"},
	} {
		env := map[string]string{c.variable: "set"}
		if got := strings.Join(browserCommand(c.goos, func(name string) string { return env[name] }), " "); got != c.want {
			t.Errorf("%s with %q: got %q, want %q", c.goos, c.variable, got, c.want)
		}
	}
}

func TestDiscardedOutputIsNotATerminal(t *testing.T) {
	null, err := os.Create(os.DevNull)
	if err != nil {
		t.Fatal(err)
	}
	defer null.Close()
	if isTerminal(null) {
		t.Error("a service would open a browser")
	}
}
