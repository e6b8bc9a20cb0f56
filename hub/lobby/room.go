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
	retireAfter    = 24 * time.Hour
	retireEvery    = 10 * time.Minute

	listedCodeLength = 4
	// privateCodeLength is longer because the code is all that keeps strangers out.
	privateCodeLength = 6
	// A code that is taken this often in a row is drawn a letter longer.
	codeTries = 8
)

var (
	errLobbyFull = wire.Refuse(wire.ServerFull, "server.max_tables", "The server has no room for another table.")
	errOwnLimit  = wire.Refuse(wire.TooManyTables, "table.player_limit",
		"You have {tables} tables open. Use one of them, or wait until one has been empty for {minutes} minutes.",
		tablesPerPlayer, int(abandonedAfter.Minutes()))
)

// selfMade is false for the tables that the host or the server looks after, which never retire.
func (e *entry) selfMade() bool {
	return e.owner != "" && e.owner != HostOwner && e.owner != tournamentOwner
}

// findRoom reserves a code, and retires an empty table if a limit is in the way.
func (l *Lobby) findRoom(owner string, listed bool) (string, error) {
	for {
		code, err := l.reserveCode(owner, listed)
		var candidates []*hub.Hub
		switch {
		case errors.Is(err, errOwnLimit):
			candidates = l.emptyTables(abandonedAfter, owner)
		case errors.Is(err, errLobbyFull):
			candidates = l.emptyTables(0, "")
		}
		if !slices.ContainsFunc(candidates, l.retire) {
			return code, err
		}
	}
}

func (l *Lobby) reserveCode(owner string, listed bool) (string, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	reserved, owned := &entry{owner: owner}, 0
	for _, e := range l.tables {
		if e.owner == owner {
			owned++
		}
	}
	switch {
	case l.closed:
		return "", errStopping
	case reserved.selfMade() && owner != overflowOwner && owned >= tablesPerPlayer:
		return "", errOwnLimit
	case owner != "" && owner != tournamentOwner && len(l.tables) >= l.options.MaxTables:
		return "", errLobbyFull
	}
	length := privateCodeLength
	if listed {
		length = listedCodeLength
	}
	for try := 0; ; try++ {
		if code := codes.New(length + try/codeTries); l.tables[code] == nil {
			l.tables[code] = reserved
			return code, nil
		}
	}
}

// emptyTables lists the self-made tables, of one owner or of any, that have been empty that long. The longest-empty is first.
func (l *Lobby) emptyTables(atLeast time.Duration, owner string) (empty []*hub.Hub) {
	since := map[*hub.Hub]time.Time{}
	l.mu.RLock()
	for _, e := range l.tables {
		if e.hub == nil || !e.selfMade() || owner != "" && e.owner != owner {
			continue
		}
		if t := e.hub.EmptySince(); t != nil && time.Since(*t) >= atLeast {
			empty, since[e.hub] = append(empty, e.hub), *t
		}
	}
	l.mu.RUnlock()
	slices.SortFunc(empty, func(a, b *hub.Hub) int { return since[a].Compare(since[b]) })
	return empty
}

// retire reports false if someone has come to the table meanwhile.
func (l *Lobby) retire(h *hub.Hub) bool {
	if !h.Retire() {
		return false
	}
	if err := l.forget(h); err != nil {
		l.config.Log.Warn("a retired table stays in the store until the next start", "error", err)
	}
	return true
}

func (l *Lobby) retireUnused() {
	for {
		select {
		case <-l.quit:
			return
		case <-time.After(retireEvery):
		}
		for _, h := range l.emptyTables(retireAfter, "") {
			l.retire(h)
		}
	}
}
