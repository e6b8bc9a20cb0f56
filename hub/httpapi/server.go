// Package httpapi serves a lobby over HTTP and WebSocket. It is the only user of echo.
package httpapi

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"time"

	"github.com/labstack/echo/v4"

	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/hub/metrics"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// DefaultMaxSockets is how many sockets a server holds unless told otherwise.
const DefaultMaxSockets = 20_000

const (
	maxMessageBytes = 4 << 10
	shutdownTime    = 3 * time.Second
)

// Options is what a server needs beside its tables. Only Client is required.
type Options struct {
	// Client holds the browser client's files.
	Client fs.FS
	// GuestURL is the address by which other devices reach the server just now, or empty if it has none.
	GuestURL func() string
	// GuestSeen reports whether another device has ever connected.
	GuestSeen func() bool
	// PublicURL, if set, is where players find the server. It comes from [ParsePublicURL].
	PublicURL *url.URL
	// TrustedProxies may say whose request they forward.
	TrustedProxies []netip.Prefix
	// MaxSockets is [DefaultMaxSockets] unless set.
	MaxSockets int
}

type server struct {
	options Options
	started time.Time
	guesses guesses
	links   linkCodes
	lobby   *lobby.Lobby
	store   *persist.Store
	log     *slog.Logger
	metrics *metrics.Metrics
	assets  assets
	sockets *registry
}

// Serve answers on the listener until ctx ends. It then closes the lobby and
// every socket and waits for them, so the caller has only the store left to close.
func Serve(ctx context.Context, listener net.Listener, tables *lobby.Lobby, options Options) error {
	config := tables.Config()
	s := &server{options: options, started: time.Now(), lobby: tables, store: config.Store, log: config.Log, metrics: config.Metrics}
	s.sockets = newRegistry(cmp.Or(options.MaxSockets, DefaultMaxSockets))
	s.metrics.Gauge("sockets", "Open WebSockets.", s.sockets.count)
	s.metrics.Gauge("tables", "Open tables.", tables.Count)
	var err error
	if s.assets, err = loadAssets(options.Client, options.basePath()); err != nil {
		tables.Close()
		return errors.Join(fmt.Errorf("load the browser client: %w", err), listener.Close())
	}
	web := &http.Server{
		Handler:           s.routes(),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 20 * time.Second, WriteTimeout: time.Minute,
		IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10,
		ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	ctx, stop := context.WithCancel(ctx)
	s.sockets.running.Go(func() { s.sockets.sweep(ctx) })
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	stop()

	// Tables stop first. Otherwise closing sockets would look like players
	// going away, and the last ones left would be dealt without them.
	tables.Close()
	s.sockets.closeAll()
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTime)
	defer cancel()
	if web.Shutdown(grace) != nil {
		err = errors.Join(err, web.Close())
	}
	s.sockets.wait()
	return err
}

func (s *server) health(c echo.Context) error {
	if !s.store.Healthy() {
		return wire.Errorf(wire.Unavailable, "The server cannot save.")
	}
	return c.String(http.StatusOK, "ok\n")
}
