package lobby

import (
	"errors"
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/internal/codes"
	"github.com/blackjack/blackjack/hub/wire"
)

// DefaultMaxTables is how many tables a server holds unless told otherwise.
const DefaultMaxTables = 5000

const (
	tablesPerPlayer = 5
	// abandonedAfter is when an empty table gives way to its own maker's next one.
	abandonedAfter = 10 * time.Minute

	listedCodeLength = 4
	// privateCodeLength is longer because the code is all that keeps strangers out.
	privateCodeLength = 6
	// A code that is taken this often in a row is drawn a letter longer.
	codeTries = 8
)

var (
	errServerLimit = wire.Refuse(wire.ServerFull, "server.max_tables", "The server has no room for another table.")
	errOwnerLimit  = wire.Refuse(wire.TooManyTables, "table.player_limit",
		"You have {tables} tables open. Use one of them, or wait until one has been empty for {minutes} minutes.",
		tablesPerPlayer, int(abandonedAfter.Minutes()))
)

// reserve sets a code aside, and retires an empty table if a limit is in the way.
func (l *Lobby) reserve(owner string, listed bool) (string, error) {
	for {
		code, err := l.tryReserve(owner, listed)
		var candidates []*hub.Hub
		switch {
		case errors.Is(err, errOwnerLimit):
			candidates = l.emptyTables(abandonedAfter, owner)
		case errors.Is(err, errServerLimit):
			candidates = l.emptyTables(0, "")
		}
		if !slices.ContainsFunc(candidates, l.retire) {
			return code, err
		}
	}
}

func (l *Lobby) tryReserve(owner string, listed bool) (string, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	limits, owned := policyOf(owner), 0
	for _, e := range l.tables {
		if e.owner == owner {
			owned++
		}
	}
	switch {
	case l.closed:
		return "", errStopping
	case limits.ownerLimit && owned >= tablesPerPlayer:
		return "", errOwnerLimit
	case limits.serverLimit && len(l.tables) >= l.options.MaxTables:
		return "", errServerLimit
	}
	length := privateCodeLength
	if listed {
		length = listedCodeLength
	}
	for try := 0; ; try++ {
		code := codes.New(length + try/codeTries)
		if _, taken := l.tables[code]; !taken {
			l.tables[code] = entry{owner: owner}
			return code, nil
		}
	}
}
