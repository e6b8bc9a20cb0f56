package game

import (
	"time"

	"github.com/blackjack/blackjack/table/phrase"
)

// Most changes are shown first and saved soon. A deal, a settlement or a reset is saved first.

// CannotSave is why a table is paused from [Stalled] to [Resumed].
var CannotSave = phrase.New("pause.cannot_save",
	"The table is paused because the server cannot save. Your chips are safe, and play goes on once it can.")

func (g *Game) saveFirst(w Write) { g.saving, g.effects.SaveFirst = w, w }

// checkpointToSave is a checkpoint that leaves nothing else to save.
func (g *Game) checkpointToSave() Checkpoint {
	g.unsaved, g.moved = false, false
	return g.checkpoint()
}

func (g *Game) takeUnsaved() Write {
	switch {
	case g.unsaved:
		return g.checkpointToSave()
	case g.moved:
		g.moved = false
		return Moves{Secret: g.secret, Decision: g.decision, Plays: g.round.Plays()}
	}
	return nil
}

// Unsaved is what a table that stops must still write, behind the write that had to come first.
// Nothing may follow a settlement that could yet fail: the table would move on with its round unpaid.
func (g *Game) Unsaved() (checkpoint Checkpoint, needed bool) {
	if _, settling := g.saving.(Settlement); settling || !g.unsaved {
		return Checkpoint{}, false
	}
	return g.checkpoint(), true
}

func (Saved) apply(g *Game, _ time.Time) error {
	g.saving = nil
	g.touch()
	return nil
}

func (SaveFailed) apply(g *Game, _ time.Time) error {
	g.unsaved = true
	return nil
}

func (Stalled) apply(g *Game, now time.Time) error {
	g.stalledSince = now
	g.clock.stop()
	return nil
}

// Nobody loses time to a stall: clocks start afresh, and it does not count as sitting out.
func (Resumed) apply(g *Game, now time.Time) error {
	for _, m := range g.seating.seated() {
		if m.sittingOut() {
			m.outSince = m.outSince.Add(now.Sub(g.stalledSince))
		}
	}
	g.stalledSince = time.Time{}
	g.lineClock.stop()
	g.touch()
	return nil
}
