// Package metrics counts what a server does, for Prometheus. No label names a player or a table.
//
// It is one of the server's own parts, and not meant for other programs.
package metrics

import (
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/blackjack/blackjack/hub/wire"
)

const namespace = "blackjack"

// Metrics is one server's. It is safe for concurrent use.
type Metrics struct {
	registry              *prometheus.Registry
	rounds, failedCommits prometheus.Counter
	refusals              *prometheus.CounterVec
	actions, commits      prometheus.Histogram
}

// New starts from zero, with the process's and the Go runtime's own figures.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), collectors.NewGoCollector())
	factory := promauto.With(registry)
	counting := func(name, help string) prometheus.CounterOpts {
		return prometheus.CounterOpts{Namespace: namespace, Name: name, Help: help}
	}
	timing := func(name, help string) prometheus.Histogram {
		buckets := prometheus.ExponentialBuckets(0.0001, 2, 15)
		return factory.NewHistogram(prometheus.HistogramOpts{Namespace: namespace, Name: name, Help: help, Buckets: buckets})
	}
	return &Metrics{
		registry:      registry,
		rounds:        factory.NewCounter(counting("rounds_total", "Rounds settled.")),
		failedCommits: factory.NewCounter(counting("failed_commits_total", "Commits to the store that failed.")),
		refusals:      factory.NewCounterVec(counting("refusals_total", "Commands and requests refused, by error code."), []string{"code"}),
		actions:       timing("action_seconds", "From a command being read until its state is handed to the sockets."),
		commits:       timing("commit_seconds", "Commits to the store."),
	}
}

// Gauge adds a figure that is read at each scrape.
func (m *Metrics) Gauge(name, help string, read func() int) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Namespace: namespace, Name: name, Help: help}, func() float64 { return float64(read()) })
}

// Handler serves the figures.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{DisableCompression: true})
}

// Round counts a settled round.
func (m *Metrics) Round() { m.rounds.Inc() }

// Refusal counts a refused command or request.
func (m *Metrics) Refusal(code wire.Code) { m.refusals.WithLabelValues(string(code)).Inc() }

// Action times a command that was taken.
func (m *Metrics) Action(took time.Duration) { m.actions.Observe(took.Seconds()) }

// Commit times a commit, and counts it if it failed.
func (m *Metrics) Commit(took time.Duration, err error) {
	if m.commits.Observe(took.Seconds()); err != nil {
		m.failedCommits.Inc()
	}
}
