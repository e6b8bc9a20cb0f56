package hub

import (
	"context"
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/hub/internal/solved"
	"github.com/blackjack/blackjack/persist"
)

// ask gives the game an event, carries out the effects and returns the refusal, if any.
func (h *Hub) ask(event game.Event) error {
	now := time.Now()
	_, commanded := event.(game.Commanded)
	if h.noticeSleep(now); h.slept {
		event, h.slept = game.Overslept{First: event}, false
	}
	effects := h.game.Step(event, now)
	h.busy, h.openToHost, h.wake = effects.Busy, effects.OpenToHost, effects.Wake
	if h.wake.Sub(now) > pulse {
		h.wake = now.Add(pulse)
	}
	if renamed := effects.Renamed; renamed != nil {
		h.players.byID[renamed.ID].SetName(renamed.Name)
	}
	for _, dressed := range effects.Dressed {
		h.players.byID[dressed.ID].SetLook(persist.Look(dressed.Look), h.identity.code)
	}
	if effects.SaveFirst != nil {
		h.saver.save(h.writeOf(effects.SaveFirst, true), now)
	}
	if effects.SaveSoon != nil {
		h.saver.save(h.writeOf(effects.SaveSoon, false), now)
	}
	if effects.Show != nil {
		h.show(effects.Show, commanded && stageOf(effects.Show) == stageOf(h.view.Load()))
	}
	if effects.Chat != nil {
		h.tell(effects.Chat)
	}
	if effects.Reaction != nil {
		h.tell(effects.Reaction)
	}
	for _, review := range effects.Reviews {
		h.saveReview(review)
	}
	if effects.Judge != nil {
		h.judge(*effects.Judge)
	}
	h.players.keepOnly(h.game.Involves)
	if news := h.solver.see(effects.Solve, now); news != nil {
		h.feed(news)
	}
	return effects.Refusal
}

// feed is ask for an event that cannot be refused.
func (h *Hub) feed(event game.Event) { _ = h.ask(event) }

// judge fetches the verdicts on a round from a shoe that lasts.
func (h *Hub) judge(round game.Case) {
	h.judging.begin(func(ctx context.Context) (game.Event, error) {
		var judged game.Judged
		err := solved.Count(ctx, func() { judged = round.Judge() })
		return judged, err
	})
}
