package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"

	"github.com/blackjack/blackjack/hub/wire"
)

// running tells other commands how to reach the server that holds a data folder's store, which is closed to them.
type running struct {
	URL     string `json:"url"`
	HostKey string `json:"host_key"`
}

func runningFile(dir string) string { return filepath.Join(dir, "running.json") }

func (r running) announce(dir string) error {
	text, _ := json.Marshal(r)
	return os.WriteFile(runningFile(dir), text, 0o600)
}

func fetchBackup(ctx context.Context, dir string, to io.Writer) error {
	if err := askRunning(ctx, dir, "/api/host/backup", to); err != nil {
		return fmt.Errorf("the store is in use, but %w", err)
	}
	return nil
}

// askRunning gets a route of the server that is running with that folder.
func askRunning(ctx context.Context, dir, route string, to io.Writer) error {
	var server running
	text, err := os.ReadFile(runningFile(dir))
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the server of %s cannot be found", dir)
	}
	if err == nil {
		err = json.Unmarshal(text, &server)
	}
	if err != nil {
		return fmt.Errorf("the server of %s cannot be found: %w", dir, err)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, server.URL+route, nil)
	if err != nil {
		return err
	}
	if strings.HasPrefix(route, "/api/host") {
		request.Header.Set("Authorization", "Bearer "+server.HostKey)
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
