package game

import (
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table/strategy"
)

// Event is anything that happens to a table. All of them are in this file, but for a format's own.
type Event interface {
	// apply returns a refusal only if it has changed nothing.
	apply(g *Game, now time.Time) error
}

// From players. A viewer is one of a player's connections, under a number of the caller's choice.
type (
	// Arrived adds a viewer.
	Arrived struct {
		Player Player
		Viewer int
	}
	// Departed removes one. Seats stay, since they belong to the player.
	Departed struct {
		Player string
		Viewer int
	}
	// Commanded is a message from a viewer. A watcher has no Player.
	Commanded struct {
		Player  string
		Viewer  int
		Command wire.Command
	}
	// PlayersChanged follows a change to a name, a look or a wallet that was made away from this table.
	PlayersChanged struct{ Players []Player }
)

// From the host and the lobby.
type (
	// SettingsChanged is the host's change of a name, a clock, the pause or the lock.
	SettingsChanged struct{ Change wire.TableChange }
	// SeatWanted seats a player, or promises them a seat that must first finish its round.
	SeatWanted struct{ Player Player }
	// SeatKept has a player play on in the seat that they have or are sure of, if they can pay to.
	SeatKept struct{ Player string }
	// Unseated gives up a player's seats and their turn in the line. A dealt hand is played out and settled first.
	Unseated struct{ Player string }
	// BetsRecalled gives back undealt bets, confirmed or not. It is one event, since returning one could set off the deal of another.
	BetsRecalled struct{ Players []string }
	// Erased drops a player's winnings and their part in the last result.
	Erased struct{ Player string }
	// Closing plays out and settles any round, and deals no more.
	Closing struct{}
)

// In answer to [Effects].
type (
	// Tick is the passing of time alone.
	Tick struct{}
	// Saved says that the write which had to come first is on disk.
	Saved struct{}
	// SaveFailed says that a write was lost.
	SaveFailed struct{}
	// Stalled pauses the table while the disk fails or lags.
	Stalled struct{}
	// Resumed ends a stall.
	Resumed struct{}
	// Overslept wraps the first event after the machine has slept through a time to wake. That counts as a pause.
	Overslept struct{ First Event }
	// Solving says that the solution is due by that time. A round that ends before then waits for it, to have its verdicts with its result.
	Solving struct{ Due time.Time }
	// Solved brings the solution of the rules.
	Solved struct{ Solution *strategy.Solution }
	// Judged brings the verdicts on a round, by player.
	Judged struct {
		Round    int
		Verdicts map[string]*strategy.Verdict
	}
)

func (Tick) apply(*Game, time.Time) error { return nil }
