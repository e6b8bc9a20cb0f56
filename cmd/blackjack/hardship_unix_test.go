//go:build unix

package main

import (
	"context"
	"encoding/json"
	"errors"
	"net"
	"net/http"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// startUnder runs the real program after a shell command. Its log may be read once it has ended.
func startUnder(t *testing.T, before, dir string) (server *exec.Cmd, url string, log *strings.Builder) {
	binary := buildBinary(t)
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	server, log = exec.CommandContext(ctx, "sh", "-c", before+` && exec "$@"`, "sh", binary, "--addr", "127.0.0.1:0", "--data", dir), &strings.Builder{}
	server.Stderr = log
	stdout, err := server.StdoutPipe()
	succeed(t, errors.Join(err, server.Start()))
	t.Cleanup(func() {
		cancel()
		_ = server.Wait() // The test may have.
		http.DefaultClient.CloseIdleConnections()
	})
	return server, printedURL(t, stdout), log
}

func TestClosingTheTerminalStopsTheServerCleanly(t *testing.T) {
	// If the tests run under nohup, the server would inherit that. A signal that is caught here starts afresh there.
	_, release := signal.NotifyContext(t.Context(), syscall.SIGHUP)
	defer release()
	dir := t.TempDir()
	server, _, log := startUnder(t, "true", dir)
	succeed(t, server.Process.Signal(syscall.SIGHUP))
	_ = server.Process.Signal(syscall.SIGHUP) // The shell's, which may come too late.
	err := server.Wait()
	if _, left := os.Stat(runningFile(dir)); err != nil || left == nil || !strings.Contains(log.String(), "msg=stopped") {
		t.Errorf("it ended with %v among %s, and logged:\n%s", err, fileNames(t, dir), log)
	}
}

func TestWithFewFilesTheServerSaysThatItIsFullAndStillAnswers(t *testing.T) {
	dir := t.TempDir()
	makeClassicTables(t, dir)
	server, url, log := startUnder(t, "ulimit -n 64", dir)
	var err error
	sockets := 0
	for ; err == nil && sockets <= 64; sockets++ {
		var guest *client.Client
		var conn *client.Conn
		guest, err = client.New(t.Context(), url)
		succeed(t, err)
		if conn, err = guest.Join(t.Context(), killTables[0], ""); err == nil {
			defer conn.Close()
		}
	}
	if wire.AsError(err).Code != wire.ServerFull || sockets != 24+1 {
		t.Errorf("socket %d got %v", sockets, err)
	}
	var party wire.Party
	response, err := http.Get(url + "/api/party")
	succeed(t, err)
	if succeed(t, errors.Join(json.NewDecoder(response.Body).Decode(&party), response.Body.Close())); !party.Full {
		t.Error("a page cannot learn that the server is full")
	}
	for range 10 {
		silent, err := net.Dial("tcp", strings.TrimPrefix(url, "http://"))
		succeed(t, err)
		defer silent.Close()
	}
	wantOutput(t, "ok", "health", "--data", dir)
	succeed(t, server.Process.Kill())
	if _ = server.Wait(); !strings.Contains(log.String(), `raise it with ulimit -n" sockets=24`) {
		t.Errorf("it logged:\n%s", log)
	}
}

func TestALinkToAMissingStoreIsNamedWithItsTarget(t *testing.T) {
	dir, gone := t.TempDir(), filepath.Join(t.TempDir(), "gone")
	folder := filepath.Join(t.TempDir(), "data")
	for data, link := range map[string]string{dir: persist.File(dir), folder: folder} {
		succeed(t, os.Symlink(gone, link))
		for _, command := range [][]string{{"serve", "--addr", "127.0.0.1:0"}, {"check"}, {"repair"}, {"backup", filepath.Join(dir, "copy.db")}} {
			_, err := runBriefly(t, append(command, "--data", data)...)
			if want := link + " is a link to " + gone + ", which is not there"; err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s: got %v, want %q", command[0], err, want)
			}
		}
	}
	if names := fileNames(t, dir); names != "blackjack.db" {
		t.Errorf("the folder holds %s", names)
	}
}
