package lobby

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/persist"
)

const closeRetry = time.Second

// Remove plays out and settles a table's round, if it has one, and ends the table for good.
// One write decides it. If that fails, the table is untouched, and otherwise it is closed whatever the disk does next.
func (l *Lobby) Remove(h *hub.Hub) error {
	code := h.Summary().Code
	e := l.entryOf(code)
	if err := policyOf(e.owner).removalErr; err != nil {
		return err
	}
	err := l.config.Store.ChangeParty(func(party *persist.Party) {
		party.ClosingTables = append(slices.Clip(party.ClosingTables), code)
		if e.standingKey != "" {
			party.ClosedTables = append(slices.Clip(party.ClosedTables), e.standingKey)
		}
	})
	if err == nil {
		l.beginClosing(code)
	}
	return err
}

// beginClosing hides a table that the party lists as closing, and sees the rest through. Its code stays taken meanwhile.
func (l *Lobby) beginClosing(code string) {
	l.mu.Lock()
	e := l.tables[code]
	underWay := e.closing
	e.closing = true
	l.tables[code] = e
	l.mu.Unlock()
	if underWay || l.finishClosing(code, e.hub) == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if !l.closed { // Or else the next start does it.
		l.background.Go(func() { l.keepClosing(code, e.hub) })
	}
}

func (l *Lobby) keepClosing(code string, h *hub.Hub) {
	for {
		select {
		case <-l.quit:
			return
		case <-time.After(closeRetry):
		}
		if l.finishClosing(code, h) == nil {
			return
		}
	}
}

// finishClosing ends a table, deletes it and takes it off the party's list. h is nil if it was deleted before a restart.
func (l *Lobby) finishClosing(code string, h *hub.Hub) error {
	if h != nil && !h.Ended() {
		if err := h.Close(); err != nil {
			return err
		}
	}
	if err := l.config.Store.DeleteTable(code); err != nil {
		return err
	}
	err := l.config.Store.ChangeParty(func(party *persist.Party) {
		party.ClosingTables = slices.DeleteFunc(slices.Clone(party.ClosingTables), func(closing string) bool { return closing == code })
	})
	if err == nil {
		l.drop(code)
	}
	return err
}
