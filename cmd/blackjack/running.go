package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
)

const (
	announceEvery = 500 * time.Millisecond
	// announcePatience is how long a command waits for a server to fill in a file that it had no room for.
	announcePatience = 4 * announceEvery
)

// running tells other commands how to reach the server that holds a data folder's store, which is closed to them.
type running struct {
	URL     string `json:"url"`
	HostKey string `json:"host_key"`
	// Dir tells the server's own folder from a copy of it.
	Dir string `json:"dir"`
}

func runningFile(dir string) string { return filepath.Join(dir, "running.json") }

// announce writes the file, and until stop is called writes it again whenever it is
// missing or short: the disk may be full at first, and the folder may be deleted.
func (r running) announce(dir string, log *slog.Logger) (stop func()) {
	r.Dir, _ = filepath.Abs(dir) // Without it, commands go by the store's lock alone.
	text, _ := json.Marshal(r)
	if err := os.WriteFile(runningFile(dir), text, 0o600); err != nil {
		log.Warn("blackjack backup cannot find this server yet", "error", err)
	}
	var announcing sync.WaitGroup
	stopped := make(chan struct{})
	announcing.Go(func() {
		for {
			select {
			case <-stopped:
				_ = os.Remove(runningFile(dir))
				return
			case <-time.After(announceEvery):
			}
			if info, err := os.Stat(runningFile(dir)); err != nil || info.Size() < int64(len(text)) {
				_ = os.WriteFile(runningFile(dir), text, 0o600) // It is tried again.
			}
		}
	})
	return func() {
		close(stopped)
		announcing.Wait()
	}
}

func readRunning(ctx context.Context, dir string) (server running, err error) {
	ctx, cancel := context.WithTimeout(ctx, announcePatience)
	defer cancel()
	for {
		text, err := os.ReadFile(runningFile(dir))
		if errors.Is(err, fs.ErrNotExist) {
			return server, fmt.Errorf("the server of %s cannot be found", dir)
		}
		if err != nil {
			return server, fmt.Errorf("the server of %s cannot be found: %w", dir, err)
		}
		if json.Unmarshal(text, &server) == nil {
			return server, nil
		}
		select {
		case <-ctx.Done():
			return server, fmt.Errorf("the server of %s cannot be found, since %s is unfinished, as on a full disk", dir, runningFile(dir))
		case <-time.After(announceEvery / 5):
		}
	}
}

// isServed reports whether a server answers for this very folder. Its chips may then be in another file than the store's.
func isServed(ctx context.Context, dir string) bool {
	server, err := readRunning(ctx, dir)
	if err != nil {
		return false
	}
	ours, oursErr := os.Stat(dir)
	theirs, theirsErr := os.Stat(server.Dir)
	ctx, cancel := context.WithTimeout(ctx, healthPatience)
	defer cancel()
	return oursErr == nil && theirsErr == nil && os.SameFile(ours, theirs) && server.ask(ctx, "/metrics", io.Discard) == nil
}

func fetchBackup(ctx context.Context, dir string, to io.Writer) error {
	if err := askRunning(ctx, dir, "/api/host/backup", to); err != nil {
		return fmt.Errorf("the store is in use, but %w", err)
	}
	return nil
}

// askRunning gets a route of the server that is running with that folder.
func askRunning(ctx context.Context, dir, route string, to io.Writer) error {
	server, err := readRunning(ctx, dir)
	if err != nil {
		return err
	}
	return server.ask(ctx, route, to)
}

func (r running) ask(ctx context.Context, route string, to io.Writer) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, r.URL+route, nil)
	if err != nil {
		return err
	}
	if route != healthRoute {
		request.Header.Set("Authorization", "Bearer "+r.HostKey)
	}
	// The key must not go by way of a proxy from the environment.
	response, err := (&http.Client{Transport: &http.Transport{DisableKeepAlives: true}}).Do(request)
	if err != nil {
		return fmt.Errorf("the running server does not answer: %w", err)
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		var refusal wire.Error
		_ = json.NewDecoder(response.Body).Decode(&refusal) // The status alone will do.
		return fmt.Errorf("the running server answered %s. %s", response.Status, refusal.Message)
	}
	_, err = io.Copy(to, response.Body)
	return err
}
