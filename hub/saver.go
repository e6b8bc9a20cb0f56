package hub

import (
	"log/slog"
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/persist"
)

const (
	// patience is how long a write may stay unsaved before the table stalls.
	patience   = time.Second
	retryDelay = 500 * time.Millisecond
)

// write is something for the disk, ready to be queued as often as it takes.
type write struct {
	queue func() *persist.Commit
	first bool   // the game shows nothing until it is saved
	saved func() // may be nil
}

// saver keeps a table's writes going without ever blocking its goroutine.
type saver struct {
	log     *slog.Logger
	pending []pendingCommit // oldest first
	retryAt time.Time       // set from a failed commit until one succeeds
	// waiting is the write for retryAt. One is enough, since a stalled game has no moves and each checkpoint outdates the last.
	waiting *write
}

type pendingCommit struct {
	*persist.Commit
	queued time.Time
	first  *write // the one in it that the game waits for, if any
}

func (s *saver) save(w *write, now time.Time) {
	s.waiting = w
	s.flushIfDue(now)
}

func (s *saver) flushIfDue(now time.Time) {
	if !now.Before(s.retryAt) {
		s.flush()
	}
}

// flush hands the store the write that is waiting, due or not.
func (s *saver) flush() {
	w := s.waiting
	if w == nil {
		return
	}
	s.waiting = nil
	commit := w.queue()
	if n := len(s.pending); n == 0 || s.pending[n-1].Commit != commit {
		s.pending = append(s.pending, pendingCommit{Commit: commit, queued: time.Now()})
	}
	if w.first {
		s.pending[len(s.pending)-1].first = w
	}
}

// oldestDone is nil, and so never ready, while nothing is pending.
func (s *saver) oldestDone() <-chan struct{} {
	if len(s.pending) == 0 {
		return nil
	}
	return s.pending[0].Done()
}

// finishOldest returns what the game must be told of that commit, if anything.
func (s *saver) finishOldest(now time.Time) game.Event {
	commit := s.pending[0]
	s.pending = slices.Delete(s.pending, 0, 1)
	if err := commit.Wait(); err != nil {
		if s.retryAt.IsZero() {
			s.log.Error("table paused until it can be saved", "error", err)
		}
		if s.retryAt = now.Add(retryDelay); commit.first != nil {
			s.waiting = commit.first
		}
		return game.SaveFailed{}
	}
	if !s.retryAt.IsZero() {
		s.log.Info("table saved again")
		s.retryAt = time.Time{}
	}
	if commit.first == nil {
		return nil
	}
	if commit.first.saved != nil {
		commit.first.saved()
	}
	return game.Saved{}
}

// forgive gives the disk its full time again.
func (s *saver) forgive(now time.Time) {
	for i := range s.pending {
		s.pending[i].queued = now
	}
}

// stuck reports whether the disk is failing or too slow to play on.
func (s *saver) stuck(now time.Time) bool {
	return !s.retryAt.IsZero() || len(s.pending) > 0 && now.Sub(s.pending[0].queued) >= patience
}

// due is the next time at which the saver has something to do, if any.
func (s *saver) due(stalled bool) time.Time {
	switch {
	case s.waiting != nil:
		return s.retryAt
	case len(s.pending) > 0 && !stalled:
		return s.pending[0].queued.Add(patience)
	}
	return time.Time{}
}
