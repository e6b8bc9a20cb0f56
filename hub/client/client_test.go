package client

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"go.uber.org/goleak"

	"github.com/blackjack/blackjack/hub/wire"
)

// These tests need a server that misbehaves. Those of hub/httpapi use this package on the real one.

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// joinScripted joins a server that answers hello with those messages, and hangs up on the next command.
func joinScripted(t *testing.T, messages ...string) *Conn {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		socket, err := websocket.Accept(w, r, nil)
		if err != nil {
			return
		}
		_, _, _ = socket.Read(context.Background())
		for _, text := range messages {
			_ = socket.Write(context.Background(), websocket.MessageText, []byte(text))
		}
		_, _, _ = socket.Read(context.Background())
		_ = socket.CloseNow()
	}))
	t.Cleanup(server.Close)
	conn, err := (&Client{URL: server.URL}).Join(t.Context(), "CODE", "")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(conn.Close)
	return conn
}

func never(wire.State) bool { return false }

func TestUnknownMessagesAndFieldsAreIgnored(t *testing.T) {
	conn := joinScripted(t, `{"type":"chat","round":"any"}`, `{"type":"state","round":7,"weather":"`+strings.Repeat("x", 40<<10)+`"}`)
	if state := conn.State(); state.Round != 7 {
		t.Errorf("got %+v", state)
	}
}

func TestAnUnreadableStateIsAnErrorAndKeepsTheLast(t *testing.T) {
	conn := joinScripted(t, `{"type":"state","round":7}`, `{"type":"state","round":"eight"}`)
	if state, err := conn.Wait(t.Context(), never); err == nil || state.Round != 7 {
		t.Errorf("got %+v, %v", state, err)
	}
}

func TestNothingWaitsForEver(t *testing.T) {
	conn := joinScripted(t, `{"type":"state"}`)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := conn.Wait(ended, never); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled wait got %v", err)
	}
	if _, err := conn.Do(t.Context(), wire.Command{Type: wire.Ping}); err == nil || !strings.Contains(err.Error(), "ping") {
		t.Errorf("a ping got %v", err)
	}
	if _, err := conn.Do(t.Context(), wire.Command{Type: wire.Reset}); err == nil || !strings.Contains(err.Error(), "read from the table") {
		t.Errorf("a command to a server that hangs up got %v", err)
	}
}

func TestAProxysErrorPageIsReportedByItsStatus(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "<html>", http.StatusBadGateway)
	}))
	defer server.Close()
	if _, err := New(t.Context(), server.URL); err == nil || !strings.Contains(err.Error(), "502") {
		t.Errorf("got %v", err)
	}
}
