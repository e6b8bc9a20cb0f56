//go:build deploy

package deploy

import (
	"context"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// site is a server that waits for its proxy.
type site struct {
	dir, address, backend string
	certificate, key      string
	client                *http.Client
}

func newSite(t *testing.T) site {
	s := site{dir: t.TempDir()}
	// This lends its port, a certificate for 127.0.0.1 and a client that trusts it.
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	s.address, s.client = lender.Listener.Addr().String(), lender.Client()
	s.certificate = s.write("certificate.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw})))
	key := must(x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey))
	s.key = s.write("key.pem", string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})))
	s.backend = strings.TrimPrefix(serve(t, build(t, "./cmd/blackjack"), "--config", must(filepath.Abs("blackjack.toml")), "--public-url", s.url()), "http://")
	return s
}

func (s site) url() string { return "https://" + s.address + "/blackjack" }

func (s site) write(name, text string) string {
	path := filepath.Join(s.dir, name)
	must(0, os.WriteFile(path, []byte(text), 0o600))
	return path
}

// adapted is a shipped file with this site's addresses in it.
func (s site) adapted(t *testing.T, name string, pairs ...string) string {
	text := readText(name)
	for pairs = append(pairs, "127.0.0.1:2121", s.backend); len(pairs) > 0; pairs = pairs[2:] {
		if !strings.Contains(text, pairs[0]) {
			t.Fatalf("%s has no %q", name, pairs[0])
		}
		text = strings.ReplaceAll(text, pairs[0], pairs[1])
	}
	return text
}

func (s site) get(t *testing.T, method, url string) (http.Header, string) {
	t.Helper()
	request := must(http.NewRequestWithContext(t.Context(), method, url, nil))
	request.Header.Set("Origin", "https://"+s.address)
	response, err := s.client.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Errorf("%s: %s", url, response.Status)
	}
	return response.Header, string(must(io.ReadAll(response.Body)))
}

func (s site) check(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for tries := time.Tick(20 * time.Millisecond); ctx.Err() == nil; <-tries {
		if conn, err := net.Dial("tcp", s.address); err == nil {
			conn.Close()
			break
		}
	}
	_, page := s.get(t, http.MethodGet, s.url())
	scripted := 0
	for _, script := range regexp.MustCompile(`/blackjack/assets/[\w-]+\.js`).FindAllString(page, -1) {
		header, text := s.get(t, http.MethodGet, "https://"+s.address+script)
		if scripted += len(text); !strings.HasPrefix(header.Get("Content-Type"), "text/javascript") {
			t.Errorf("%s is %s", script, header.Get("Content-Type"))
		}
	}
	if scripted < 10_000 {
		t.Errorf("the page has no script under the sub-path:\n%s", page)
	}
	if header, _ := s.get(t, http.MethodPost, s.url()+"/api/device"); !strings.Contains(header.Get("Set-Cookie"), "Secure") {
		t.Errorf("the cookie is %s", header.Get("Set-Cookie"))
	}
	playRounds(t, s.url(), "SSL_CERT_FILE="+s.certificate)
}

func TestARoundThroughNginx(t *testing.T) {
	s := newSite(t)
	shipped := s.adapted(t, "nginx.conf", "listen 443", "listen "+s.address,
		"/etc/letsencrypt/live/example.org/fullchain.pem", s.certificate, "/etc/letsencrypt/live/example.org/privkey.pem", s.key)
	for _, kind := range []string{"client_body", "proxy", "fastcgi", "uwsgi", "scgi"} {
		shipped += fmt.Sprintf("%s_temp_path %s;\n", kind, filepath.Join(s.dir, kind))
	}
	whole := fmt.Sprintf("daemon off; master_process off; pid %s/pid; events {} http { access_log off;\n%s}", s.dir, shipped)
	start(t, "nginx", "-e", "stderr", "-p", s.dir, "-c", s.write("nginx.conf", whole))
	s.check(t)
}

func TestARoundThroughCaddy(t *testing.T) {
	s := newSite(t)
	shipped := s.adapted(t, "Caddyfile", "\nexample.org {", fmt.Sprintf("\nhttps://%s {\nbind 127.0.0.1\ntls %s %s", s.address, s.certificate, s.key))
	start(t, "XDG_DATA_HOME="+s.dir, "XDG_CONFIG_HOME="+s.dir,
		"caddy", "run", "--config", s.write("Caddyfile", "{\nadmin off\nauto_https disable_redirects\n}\n"+shipped))
	s.check(t)
}
