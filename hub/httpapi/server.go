// Package httpapi serves a lobby over HTTP and WebSocket. It is the only user of echo.
//
// It is one of the server's own parts, and not meant for other programs.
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

	"github.com/blackjack/blackjack/hub/internal/crowd"
	"github.com/blackjack/blackjack/hub/internal/party"
	"github.com/blackjack/blackjack/hub/internal/session"
	"github.com/blackjack/blackjack/hub/internal/socket"
	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/hub/metrics"
)

// DefaultMaxSockets is how many sockets a server holds unless told otherwise.
const DefaultMaxSockets = 20_000

const (
	shutdownTime = 3 * time.Second
	// ampleSockets is more than any party needs.
	ampleSockets = 2000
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

// server holds the handlers, grouped by what they serve.
type server struct {
	options Options
	lobby   *lobby.Lobby
	log     *slog.Logger
	metrics *metrics.Metrics

	gate        gate
	site        site
	invitations invitations
	party       partyAPI
	me          meAPI
	links       linksAPI
	tables      tablesAPI
	tournament  tournamentAPI
	night       nightAPI
	claims      claimsAPI
	sockets     socketsAPI
	host        hostAPI
}

func newServer(tables *lobby.Lobby, sockets *socket.Registry, files assets, options Options) *server {
	config := tables.Config()
	people := party.New(party.Config{
		Store: config.Store, Tables: partyTables{tables}, Tournament: tables, Night: tables.Night(),
		Sockets: session.Callers{Sockets: sockets}, Log: config.Log, GuestSeen: options.GuestSeen,
	})
	sessions := &session.Group{Door: people.Door, Names: people.Names, Log: config.Log, Metrics: config.Metrics}
	gate := gate{door: people.Door, lobby: tables}
	return &server{
		options: options, lobby: tables, log: config.Log, metrics: config.Metrics, gate: gate,
		site:        site{gate: gate, assets: files},
		invitations: invitations{gate: gate, options: options},
		party:       partyAPI{door: people.Door, password: people.Password, sockets: sockets, options: options},
		me:          meAPI{records: people.Records},
		links:       linksAPI{gate: gate, links: people.Links, options: options, log: config.Log},
		tables:      tablesAPI{lobby: tables, door: people.Door, names: people.Names},
		tournament:  tournamentAPI{lobby: tables, door: people.Door, entries: people.Entries},
		night:       nightAPI{lobby: tables, door: people.Door, entries: people.Entries},
		claims:      claimsAPI{claims: people.Claims},
		sockets:     socketsAPI{gate: gate, sockets: sockets, sessions: sessions},
		host:        hostAPI{party: people, lobby: tables, sockets: sockets, options: options, log: config.Log},
	}
}

// Serve answers on the listener until ctx ends. It then closes the lobby and
// every socket and waits for them, so the caller has only the store left to close.
func Serve(ctx context.Context, listener net.Listener, tables *lobby.Lobby, options Options) error {
	files, err := loadAssets(options.Client, options.basePath())
	if err != nil {
		tables.Close()
		return errors.Join(fmt.Errorf("load the browser client: %w", err), listener.Close())
	}
	config := tables.Config()
	room := crowd.RoomIn(crowd.OpenFiles())
	sockets := socket.NewRegistry(socket.Config{Limit: options.socketsIn(room, config.Log), Origins: options.otherOrigins(), Log: config.Log})
	config.Metrics.Gauge("sockets", "Open WebSockets.", sockets.Count)
	config.Metrics.Gauge("tables", "Open tables.", tables.Count)
	web := &http.Server{
		Handler:           newServer(tables, sockets, files, options).routes(),
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 20 * time.Second, WriteTimeout: time.Minute,
		IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10,
		ErrorLog: slog.NewLogLogger(config.Log.Handler(), slog.LevelWarn), ConnState: crowd.NewUsher(room.Connections, sockets.Count).Notice,
	}
	ctx, stop := context.WithCancel(ctx)
	sockets.Start(ctx)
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
	sockets.Close()
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownTime)
	defer cancel()
	if web.Shutdown(grace) != nil {
		err = errors.Join(err, web.Close())
	}
	sockets.Wait()
	return err
}

// socketsIn is how many sockets the server will hold. It warns if the limit on open files is low enough to be met.
func (o Options) socketsIn(room crowd.Room, log *slog.Logger) int {
	if room.Sockets < cmp.Or(o.MaxSockets, ampleSockets) {
		log.Warn("the limit on open files holds the server to fewer connections: raise it with ulimit -n", "sockets", room.Sockets)
	}
	return min(room.Sockets, cmp.Or(o.MaxSockets, DefaultMaxSockets))
}
