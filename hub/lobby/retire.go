package lobby

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub"
)

const (
	retireAfter = 24 * time.Hour
	retireEvery = 10 * time.Minute
)

// emptyTables lists the tables that may retire, of one owner or of any, and have been empty that long. The longest-empty is first.
func (l *Lobby) emptyTables(atLeast time.Duration, owner string) (empty []*hub.Hub) {
	since := map[*hub.Hub]time.Time{}
	l.mu.RLock()
	for _, e := range l.tables {
		if !e.open() || !policyOf(e.owner).retires || owner != "" && e.owner != owner {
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

// retire ends an empty table and deletes it. It reports false if someone has come to the table meanwhile.
func (l *Lobby) retire(h *hub.Hub) bool {
	if !h.Retire() {
		return false
	}
	code := h.Summary().Code
	defer l.drop(code)
	if err := l.config.Store.DeleteTable(code); err != nil {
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
