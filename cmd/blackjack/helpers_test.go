package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
)

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// runBriefly runs with a context that has ended, so a server started by mistake stops at once.
func runBriefly(t *testing.T, args ...string) (stdout string, err error) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out strings.Builder
	err = run(ctx, append([]string{"blackjack"}, args...), &out, io.Discard)
	return out.String(), err
}

// runToTheEnd runs with a context that lasts, as a request to a running server needs.
func runToTheEnd(t *testing.T, args ...string) (string, error) {
	t.Helper()
	var out strings.Builder
	err := run(t.Context(), append([]string{"blackjack"}, args...), &out, io.Discard)
	return out.String(), err
}

// serveIn runs a server until stop is called or the test ends.
func serveIn(t *testing.T, dir string) (url string, stop func()) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	var serving sync.WaitGroup
	serving.Go(func() {
		defer stdout.Close()
		if err := run(ctx, []string{"blackjack", "--addr", "127.0.0.1:0", "--data", dir}, stdout, io.Discard); err != nil {
			t.Error(err)
		}
	})
	stop = func() {
		http.DefaultClient.CloseIdleConnections()
		cancel()
		serving.Wait()
	}
	t.Cleanup(stop)
	defer serving.Go(func() { _, _ = io.Copy(io.Discard, printed) })
	return printedURL(t, printed), stop
}

func printedURL(t *testing.T, stdout io.Reader) string {
	t.Helper()
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	url, ok := strings.CutPrefix(strings.TrimSpace(line), "Blackjack is open at ")
	if !ok {
		t.Fatalf("the server printed %q", line)
	}
	return url
}

func readMe(ctx context.Context, t *testing.T, player *client.Client) (me wire.Me) {
	t.Helper()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, player.URL+"/api/me", nil)
	succeed(t, err)
	request.Header.Set("Authorization", "Bearer "+player.Device)
	response, err := http.DefaultClient.Do(request)
	succeed(t, err)
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		t.Fatalf("/api/me answered %s", response.Status)
	}
	succeed(t, json.NewDecoder(response.Body).Decode(&me))
	return me
}
