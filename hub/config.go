package hub

import (
	"cmp"
	"log/slog"
	"time"

	"github.com/blackjack/blackjack/hub/metrics"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// The clocks of a [Config] that sets none.
const (
	DefaultTurnTime = 30 * time.Second
	DefaultBetTime  = 15 * time.Second
)

// Config is what all of a server's tables share. Only Store is required.
type Config struct {
	Store *persist.Store
	// TurnTime is allowed for each move, and for insurance.
	TurnTime time.Duration
	// BetTime runs from the first player's deal command.
	BetTime time.Duration
	// Version is told to clients.
	Version string
	Log     *slog.Logger
	Metrics *metrics.Metrics
	// Shuffle is [table.Shuffle], unless test code wires in a stacked shoe.
	Shuffle table.Shuffler
	// HeatOver is signalled, without waiting, by a tournament's table that has finished.
	HeatOver chan<- struct{}
	// NightPaid, if set, hears of a guest's stakes once a night's table has saved their round. It must not wait.
	NightPaid func(playerID string, stakes table.Stakes)
}

// WithDefaults fills in what was left out.
func (c Config) WithDefaults() Config {
	c.TurnTime = cmp.Or(c.TurnTime, DefaultTurnTime)
	c.BetTime = cmp.Or(c.BetTime, DefaultBetTime)
	c.Log = cmp.Or(c.Log, slog.New(slog.DiscardHandler))
	if c.Metrics == nil {
		c.Metrics = metrics.New()
	}
	if c.Shuffle == nil {
		c.Shuffle = table.Shuffle
	}
	return c
}
