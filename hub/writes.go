package hub

import (
	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/persist"
)

// What the game asks to have saved becomes a call of the store here.

func (h *Hub) writeOf(w game.Write, first bool) *write {
	store, out := h.config.Store, &write{first: first}
	switch w := w.(type) {
	case game.Checkpoint:
		record, save := h.recordOf(w), store.SaveTableSoon
		if first {
			save = store.SaveTable
		}
		out.queue = func() *persist.Commit { return save(record) }
	case game.Moves:
		out.queue = func() *persist.Commit { return store.SaveMovesSoon(h.identity.code, persist.Moves(w)) }
	case game.Settlement:
		out.queue, out.saved = h.post(w), func() { h.paid(w) }
	case game.Reset:
		player := h.players.byID[w.Player]
		out.queue = player.Reset
	}
	return out
}

func (h *Hub) post(s game.Settlement) func() *persist.Commit {
	next := h.recordOf(s.Next)
	round := persist.Round{
		Table: next.Code, RuleSet: next.RuleSet, Number: next.Round - 1, Time: s.Time, Record: *next.Settled,
		Tournament: next.Heat != nil, Night: h.identity.night, LastHand: s.Next.Night.AfterALastHand(),
	}
	postings := make([]persist.Posting, len(s.Postings))
	for i, p := range s.Postings {
		postings[i] = persist.Posting{Player: h.players.byID[p.Player], Stakes: p.Stakes, EdgeCost: p.EdgeCost, Verdict: p.Verdict}
	}
	return func() *persist.Commit { return h.config.Store.Post(round, postings, next) }
}

// saveReview has one try, since no chip depends on it.
func (h *Hub) saveReview(review game.Review) {
	for _, p := range review.Postings {
		if player, err := h.config.Store.Player(p.Player); err == nil {
			h.config.Store.Review(h.identity.code, review.Round, persist.Posting{Player: player, EdgeCost: p.EdgeCost, Verdict: p.Verdict})
			player.Release()
		}
	}
}

func (h *Hub) paid(s game.Settlement) {
	h.config.Metrics.Round()
	if s.Next.Night == nil || h.config.NightPaid == nil {
		return
	}
	for _, posting := range s.Postings {
		h.config.NightPaid(posting.Player, posting.Stakes)
	}
}
