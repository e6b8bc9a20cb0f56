//go:build deploy

package compat

import (
	"bufio"
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"io"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
)

// patience bounds every wait, so that an answer which never comes fails its own test.
const patience = 45 * time.Second

var (
	//go:embed releases.txt
	releaseList string
	releases    = strings.Fields(releaseList)

	today = tree{source: "../.."}
	// released holds each release's tree by commit.
	released = map[string]tree{}
)

// tree is one version's source, and the folder of the programs built from it.
type tree struct{ source, programs string }

func TestMain(m *testing.M) {
	scratch := must(os.MkdirTemp("", "blackjack-compat-"))
	err := prepare(scratch)
	if err == nil {
		m.Run()
	}
	os.RemoveAll(scratch)
	if err != nil {
		log.Fatal(err)
	}
}

func prepare(scratch string) error {
	for _, commit := range releases {
		release := tree{source: filepath.Join(scratch, commit), programs: filepath.Join(scratch, commit+"-programs")}
		archive := release.source + ".tar"
		if _, err := run(today.source, "git", "archive", "--prefix", commit+"/", "--output", archive, commit); err != nil {
			return fmt.Errorf("the released commit %s is needed: in a shallow clone, run git fetch --unshallow\n%w", commit, err)
		}
		if _, err := run(scratch, "tar", "-xf", archive); err != nil {
			return err
		}
		released[commit] = release
	}
	today.programs = filepath.Join(scratch, "programs")
	return today.build(servers...)
}

var servers = []string{"./cmd/blackjack", "./webclient/e2e/stacked"}

func (tr tree) build(packages ...string) error {
	_, err := run(tr.source, "go", append([]string{"build", "-o", tr.programs + "/"}, packages...)...)
	return err
}

func (tr tree) program(name string) string { return filepath.Join(tr.programs, name) }

// run returns a program's standard output.
func run(dir, program string, args ...string) (string, error) {
	var complaints bytes.Buffer
	command := exec.Command(program, args...)
	command.Dir, command.Stderr = dir, &complaints
	out, err := command.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s", command, err, &complaints)
	}
	return string(out), err
}

// server is a running program, on loopback.
type server struct {
	url, hostKey string
	in           io.Writer
	out          *bufio.Scanner
	kill         func()
}

// serve starts the real program, whose shoes are shuffled.
func (tr tree) serve(t *testing.T, data string) *server {
	return start(t, tr.program("blackjack"), "serve", "--no-browser", "--addr", "127.0.0.1:0", "--data", data)
}

func (tr tree) serveStacked(t *testing.T) *server {
	return start(t, tr.program("stacked"), "--version", "test", "--addr", "127.0.0.1:0", "--data", t.TempDir())
}

var hostLink = regexp.MustCompile(`(http://\S+)/host#(\w+)`)

func start(t *testing.T, program string, args ...string) *server {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	command := exec.CommandContext(ctx, program, args...)
	command.Stderr = t.Output()
	s := &server{in: must(command.StdinPipe()), out: bufio.NewScanner(must(command.StdoutPipe()))}
	s.kill = func() {
		cancel()
		_ = command.Wait() // It reports the kill.
	}
	t.Cleanup(s.kill)
	check(t, command.Start())
	defer time.AfterFunc(patience, cancel).Stop()
	for s.out.Scan() {
		if link := hostLink.FindStringSubmatch(s.out.Text()); link != nil {
			s.url, s.hostKey = link[1], link[2]
			return s
		}
	}
	t.Fatalf("%s did not start", command)
	return nil
}

func (s *server) stack(cards string) error {
	if _, err := fmt.Fprintln(s.in, cards); err != nil {
		return err
	}
	if !s.out.Scan() {
		return io.ErrUnexpectedEOF
	}
	return nil
}

// closeTables closes the standing tables with those names, as the host.
func (s *server) closeTables(t *testing.T, names ...string) *server {
	t.Helper()
	ask := func(method, path string) []byte {
		request := must(http.NewRequestWithContext(t.Context(), method, s.url+"/api/host"+path, nil))
		request.Header.Set("Authorization", "Bearer "+s.hostKey)
		response, err := http.DefaultClient.Do(request)
		check(t, err)
		defer response.Body.Close()
		if response.StatusCode != http.StatusOK {
			t.Fatalf("%s %s answered %s", method, path, response.Status)
		}
		return must(io.ReadAll(response.Body))
	}
	for _, name := range names {
		ask(http.MethodDelete, "/tables/"+gjson.GetBytes(ask(http.MethodGet, ""), `tables.#(name=="`+name+`").code`).Str)
	}
	return s
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func eachRelease(t *testing.T, test func(t *testing.T, commit string)) {
	t.Parallel()
	for _, commit := range releases {
		t.Run(commit, func(t *testing.T) { test(t, commit) })
	}
}
