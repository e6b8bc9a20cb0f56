package hub

import (
	"log/slog"
	"slices"
	"time"

	"github.com/blackjack/blackjack/persist"
)

const (
	// patience is how long a write may stay unsaved before the table pauses.
	patience   = time.Second
	retryDelay = 500 * time.Millisecond
)

// saver keeps a table's writes going without ever blocking its goroutine.
//
// Most changes are shown first and saved soon. A deal, a settlement or a reset
// passes a gate instead: nothing is shown or taken until it is on disk.
type saver struct {
	store *persist.Store
	log   *slog.Logger

	unsaved bool    // the table has changed since it was last queued
	moved   bool    // only by moves, which cost less to save
	pending []write // oldest first
	gate    *gate
	retryAt time.Time // set from a failed commit until one succeeds
}

type write struct {
	commit *persist.Commit
	queued time.Time
}

type gate struct {
	queue  func() *persist.Commit
	saved  func()
	commit *persist.Commit // nil until queued, and again after a failure
}

// saveFirst closes the gate until a write has succeeded, then calls saved.
func (s *saver) saveFirst(queue func() *persist.Commit, saved func()) {
	s.gate = &gate{queue: queue, saved: saved}
}

func (s *saver) gated() bool { return s.gate != nil }

// queueDue hands the store whatever is waiting to be written.
func (s *saver) queueDue(g *game, now time.Time) {
	var commit *persist.Commit
	switch {
	case now.Before(s.retryAt):
		return
	case s.gate != nil && s.gate.commit == nil:
		commit = s.gate.queue()
		s.gate.commit = commit
	case s.gate == nil && s.unsaved:
		commit, s.unsaved, s.moved = s.store.SaveTableSoon(g.record()), false, false
	case s.gate == nil && s.moved:
		commit, s.moved = s.store.SaveMovesSoon(g.table.Code, g.moves()), false
	default:
		return
	}
	if n := len(s.pending); n == 0 || s.pending[n-1].commit != commit {
		s.pending = append(s.pending, write{commit: commit, queued: now})
	}
}

// flush gives a failed write one last try, for a table that is stopping.
func (s *saver) flush(g *game) {
	s.retryAt = time.Time{}
	s.queueDue(g, time.Now())
}

// oldestDone is nil, and so never ready, while nothing is pending.
func (s *saver) oldestDone() <-chan struct{} {
	if len(s.pending) == 0 {
		return nil
	}
	return s.pending[0].commit.Done()
}

func (s *saver) finishOldest(now time.Time) {
	commit := s.pending[0].commit
	s.pending = slices.Delete(s.pending, 0, 1)
	gate := s.gate
	wasGate := gate != nil && gate.commit == commit
	if err := commit.Wait(); err != nil {
		if s.retryAt.IsZero() {
			s.log.Error("table paused until it can be saved", "error", err)
		}
		s.retryAt, s.unsaved = now.Add(retryDelay), true
		if wasGate {
			gate.commit = nil
		}
		return
	}
	if !s.retryAt.IsZero() {
		s.log.Info("table saved again")
		s.retryAt = time.Time{}
	}
	if wasGate {
		s.gate = nil
		gate.saved()
	}
}

// stuck reports whether the disk is failing or too slow to play on.
func (s *saver) stuck(now time.Time) bool {
	return !s.retryAt.IsZero() || len(s.pending) > 0 && now.Sub(s.pending[0].queued) >= patience
}

// due is the next time at which the saver has something to do, if any.
func (s *saver) due(now time.Time) time.Time {
	if s.retryAt.After(now) {
		return s.retryAt
	}
	if len(s.pending) > 0 && !s.stuck(now) {
		return s.pending[0].queued.Add(patience)
	}
	return time.Time{}
}
