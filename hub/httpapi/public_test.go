package httpapi

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/hub/wire"
)

func TestParsePublicURL(t *testing.T) {
	for text, want := range map[string]string{
		"HTTPS://Example.org:443/Games/bj/": "https://example.org/Games/bj", "http://[::1]:8080": "http://[::1]:8080",
		"example.org": "", "ftp://example.org": "", "https://a@example.org": "", "https://example.org/?x": "",
		`https://example.org/"><`: "", "https://example.org/a/../b": "", "https://example.org/tv": "",
	} {
		if got, err := ParsePublicURL(text); (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
}

func TestAPublicURLGovernsLinksCookiesAndOrigins(t *testing.T) {
	public, _ := ParsePublicURL("https://example.org/games")
	inFakeTime(t, Options{PublicURL: public}, func(f *fixture) {
		ours, theirs := headers{"Origin": "https://example.org"}, headers{"Origin": "https://example.com"}
		cookie := f.request("POST /games/api/device", "", ours).header.Get("Set-Cookie")
		if !strings.Contains(cookie, "Path=/games;") || !strings.Contains(cookie, "Secure") {
			f.t.Errorf("the cookie is %s", cookie)
		}
		if link := f.newCode(linkCodeRoute, bearer(f.newPlayer())); !strings.HasPrefix(link.URL, "https://example.org/games/link#") {
			f.t.Errorf("the link is %s", link.URL)
		}
		f.answers("POST /games/api/device", "", theirs, wire.BadOrigin)
		f.answers("GET /gamesters", "", nil, wire.NotFound)
		for _, path := range []string{"/games", "/games/", "/games/t/" + f.code, "/healthz"} {
			if got := f.request("GET "+path, "", nil); got.status != http.StatusOK {
				f.t.Errorf("%s: got %+v", path, got)
			}
		}
		_, accepted := f.handshake(f.code, ours)
		_, refused := f.handshake(f.code, theirs)
		if accepted.status != http.StatusSwitchingProtocols || refused.status != http.StatusForbidden {
			f.t.Errorf("sockets got %+v and %+v", accepted, refused)
		}
	})
}

func TestForwardedHeadersCountOnlyFromTrustedProxies(t *testing.T) {
	address := addressOfClient([]netip.Prefix{netip.MustParsePrefix("10.0.0.0/24")})
	for peer, want := range map[string]string{"10.0.0.5": "192.168.1.7", "10.0.1.5": "10.0.1.5", "127.0.0.1": "127.0.0.1"} {
		request := httptest.NewRequest(http.MethodGet, "/", nil)
		request.RemoteAddr = fmt.Sprint(peer, ":1")
		request.Header.Set("X-Forwarded-For", "203.0.113.9, 192.168.1.7")
		if got := address(request); got != want {
			t.Errorf("from %s: got %s, want %s", peer, got, want)
		}
	}
}
