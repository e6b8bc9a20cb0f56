package hub_test

import (
	"errors"
	"testing/synctest"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// The ways in which chips move outside a round, each as the routes do it.

const whileFailing = " while commits fail"

func (s *simulation) meddle() {
	if !s.diskFull.Load() && s.random.IntN(3) == 0 {
		s.fillDisk()
	}
	for _, act := range s.random.Perm(6)[:4] {
		who, tb := s.random.IntN(len(s.players)), oneOf(s, s.tables...)
		switch p := s.players[who]; act {
		case 0:
			s.give(p, oneOf(s, 5, 100, 1000))
		case 1:
			s.give(p, -oneOf(s, 5, 100, 1000))
		case 2:
			s.link(who)
		case 3:
			s.erase(p)
		case 4:
			s.close(tb)
		default:
			s.resetAndReload(tb, who)
		}
		pass(instant)
		s.check()
	}
}

// done reports whether an act took effect. It must fail with the disk, and otherwise only for that reason.
func (s *simulation) done(act string, err, reason error) bool {
	switch full := s.diskFull.Load(); {
	case reason != nil && errors.Is(err, reason):
	case full && errors.Is(err, persist.ErrNotSaved):
		s.tally[act+whileFailing]++
	case !full && err == nil:
		s.tally[act]++
	default:
		s.t.Errorf("to %s gave %v, and the disk is full: %t", act, err, full)
	}
	return err == nil
}

func (s *simulation) give(p *simPlayer, chips int) {
	act := map[bool]string{true: "give", false: "take"}[chips > 0]
	s.with(p, func(player *persist.Player) {
		if s.done(act, player.Give(chips), persist.ErrNotFree) {
			p.granted += chips
		}
	})
}

func (s *simulation) link(who int) {
	p := s.players[who]
	old, to := p.as, p
	if old == p {
		to = s.players[(who+1)%len(s.players)]
	}
	if !s.done("link", s.store.Link(p.device, to.id), persist.ErrChipsAtStake) {
		return
	}
	p.as = to
	for _, tb := range s.tables {
		tb.dismiss(who)
		tb.hub.Unseat(old.id)
	}
}

func (s *simulation) erase(p *simPlayer) {
	s.with(p, func(player *persist.Player) {
		if !s.done("erase", player.Erase(), persist.ErrChipsAtStake) {
			return
		}
		p.granted, p.net = table.StartingChips, 0
		for _, tb := range s.tables {
			tb.hub.Forget(p.id)
		}
	})
}

// close opens a new table in the place of one that is gone.
func (s *simulation) close(tb *simTable) {
	if tb.closed {
		return
	}
	if tb.hub.Close() != nil {
		s.tally["close"+whileFailing]++
		_ = tb.hub.Change(wire.TableChange{Locked: new(false)}) // A table that is mending refuses this too.
		return
	}
	tb.closed = true
	if s.done("close", s.store.DeleteTable(tb.code), nil) {
		s.check()
		tb.sent, tb.settled, tb.dealt, tb.turn = nil, nil, nil, wire.Turn{}
		saved := tb.fresh()
		must(0, s.store.SaveTable(saved).Wait())
		s.run(tb, saved)
	}
}

// resetAndReload leaves a reset to be retried, if commits then fail, for a player whom nothing else keeps.
func (s *simulation) resetAndReload(tb *simTable, who int) {
	p := s.players[who].as
	if tb.closed || s.diskFull.Load() {
		return
	}
	for _, other := range s.tables {
		other.dismiss(who)
		other.hub.Unseat(p.id)
	}
	pass(instant)
	s.check()
	s.with(p, func(player *persist.Player) { s.give(p, -player.Free()) })
	s.arrive(tb, who)
	act := "reset"
	if s.random.IntN(2) == 0 {
		s.fillDisk()
		act += whileFailing
	}
	if tb.screens[who].send(reset) == "" {
		s.tally[act]++
	}
	tb.dismiss(who)
	synctest.Wait()
	s.arrive(tb, who)
}
