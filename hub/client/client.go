// Package client talks to a blackjack server, for bots and tests.
package client

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/blackjack/blackjack/hub/wire"
)

// Client is one device at one server. A refusal comes back as a [*wire.Error].
type Client struct {
	// URL is the server's address, such as http://localhost:2121.
	URL string
	// Device is the secret device ID. Without one the client can only watch.
	Device string
	// HTTP is [http.DefaultClient] unless set.
	HTTP *http.Client
}

// New gets a new device ID from the server at url.
func New(ctx context.Context, url string) (*Client, error) {
	c := &Client{URL: strings.TrimSuffix(url, "/")}
	if err := c.NewDevice(ctx); err != nil {
		return nil, err
	}
	return c, nil
}

// NewDevice gives the client a new device ID.
func (c *Client) NewDevice(ctx context.Context) error {
	answer, err := call[wire.Device](ctx, c, http.MethodPost, "/api/device", nil)
	if err == nil {
		c.Device = answer.Device
	}
	return err
}

// Tables returns the listed tables.
func (c *Client) Tables(ctx context.Context) ([]wire.Table, error) {
	answer, err := call[wire.Tables](ctx, c, http.MethodGet, "/api/tables", nil)
	return answer.Tables, err
}

// CreateTable makes a table.
func (c *Client) CreateTable(ctx context.Context, request wire.NewTable) (wire.Table, error) {
	return call[wire.Table](ctx, c, http.MethodPost, "/api/tables", request)
}

// Rounds returns the player's settled rounds, newest first.
func (c *Client) Rounds(ctx context.Context) ([]wire.Round, error) {
	answer, err := call[wire.Rounds](ctx, c, http.MethodGet, "/api/me/rounds", nil)
	return answer.Rounds, err
}

func call[T any](ctx context.Context, c *Client, method, path string, body any) (answer T, err error) {
	var text []byte
	if body != nil {
		if text, err = json.Marshal(body); err != nil {
			return answer, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.URL+path, bytes.NewReader(text))
	if err != nil {
		return answer, err
	}
	request.Header.Set("Authorization", "Bearer "+c.Device)
	request.Header.Set("Content-Type", "application/json")
	response, err := cmp.Or(c.HTTP, http.DefaultClient).Do(request)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return answer, refusalIn(response)
	}
	err = json.NewDecoder(response.Body).Decode(&answer)
	return answer, err
}

func refusalIn(response *http.Response) error {
	var refusal wire.Error
	if json.NewDecoder(response.Body).Decode(&refusal) != nil || refusal.Code == "" {
		return fmt.Errorf("the server answered %s", response.Status)
	}
	return &refusal
}
