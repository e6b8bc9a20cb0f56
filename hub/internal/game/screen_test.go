package game_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// screen puts effects into words. It leaves out a player's own part, and the time to wake, while they stay the same.
type screen struct {
	view    *game.View
	viewers map[string]int
	told    map[string]string
	wake    time.Time
}

func newScreen() screen { return screen{viewers: map[string]int{}, told: map[string]string{}} }

// words is a line in the making.
type words []string

func (w *words) add(shown bool, parts ...any) {
	if shown {
		*w = append(*w, strings.TrimSpace(fmt.Sprintln(parts...)))
	}
}

func (s *screen) describe(g *game.Game, effects game.Effects, now time.Time) []string {
	var lines words
	if effects.Refusal != nil {
		lines.add(true, "refuse:", effects.Refusal)
	}
	if effects.Renamed != nil {
		lines.add(true, "rename", effects.Renamed.ID, "to", effects.Renamed.Name)
	}
	if effects.Chat != nil {
		lines.add(true, "chat", effects.Chat.Name+":", effects.Chat.Text)
	}
	if effects.Reaction != nil {
		lines.add(true, "reaction", effects.Reaction.Name+":", effects.Reaction.Reaction)
	}
	lines.add(effects.SaveFirst != nil, "save first:", writeText(effects.SaveFirst))
	lines.add(effects.SaveSoon != nil, "save soon:", writeText(effects.SaveSoon))
	for _, review := range effects.Reviews {
		for _, posting := range review.Postings {
			lines.add(true, "review round", review.Round, "for", posting.Player+":", len(posting.Verdict.Mistakes), "of", posting.Verdict.Decisions, "wrong")
		}
	}
	lines.add(effects.Judge != nil, "judge a round")
	if effects.Show != nil {
		s.view = effects.Show
		lines.add(true, "show", sharedText(s.view.At(now)))
	}
	if effects.Busy {
		lines.add(effects.SaveFirst == nil, "busy")
		return lines
	}
	for _, name := range slices.Sorted(maps.Keys(s.viewers)) {
		if text := youText(g.You(name)); s.viewers[name] > 0 && text != s.told[name] {
			lines.add(true, "tell", name+":", text)
			s.told[name] = text
		}
	}
	lines.add(effects.Wake != s.wake && !effects.Wake.IsZero(), "wake in", effects.Wake.Sub(now))
	lines.add(effects.Wake != s.wake && effects.Wake.IsZero() && s.wake.After(now), "never wake")
	s.wake = effects.Wake
	return lines
}

func writeText(write game.Write) string {
	var w words
	switch write := write.(type) {
	case game.Checkpoint:
		w.add(write.Dealt == nil, "the table")
		w.add(write.Dealt != nil, "the table with its round")
	case game.Moves:
		var moves []string
		for _, play := range write.Plays {
			moves = append(moves, play.String())
		}
		w.add(true, "moves", moves)
	case game.Settlement:
		w.add(true, "round", write.Next.Round-1)
		for _, posting := range write.Postings {
			w.add(len(posting.Stakes) > 0, posting.Player, fmt.Sprintf("%+d", posting.Stakes.Net()))
			w.add(len(posting.Stakes) == 0, posting.Player, "history only")
		}
	case game.Reset:
		w.add(true, "a reset for", write.Player)
	}
	return strings.Join(w, ", ")
}

func sharedText(shared wire.Shared) string {
	var head words
	head.add(true, shared.Phase)
	head.add(len(shared.Dealer.Cards) > 0, "against", table.CardsText(shared.Dealer.Cards))
	head.add(shared.Paused != "", "("+shared.PausedPhrase.Key+")")
	head.add(shared.Locked, "(locked)")
	head.add(shared.TimeLeftMS > 0, "for", time.Duration(shared.TimeLeftMS)*time.Millisecond)
	if shared.Gone != nil {
		head.add(true, "with", shared.Gone.Cards(), "gone")
	}
	parts := words{strings.Join(head, " ")}
	for _, seat := range shared.Seats {
		parts.add(true, seatText(seat))
	}
	if result := shared.Result; result != nil {
		var last words
		for _, seat := range result.Seats {
			last.add(true, seat.Player, fmt.Sprintf("%+d", result.Stakes.At(seat.Seat).Net()))
		}
		parts.add(true, "last:", strings.Join(last, ", "))
	}
	if heat := shared.Heat; heat != nil {
		parts.add(!heat.Over, "hand", heat.Hand, "of", heat.Hands)
		parts.add(heat.Over, "won by", heat.Standings[0].Name)
	}
	if night := shared.NightTable; night != nil {
		parts.add(night.LastHand > 0, "last hand", night.LastHand, "of", night.LastHands)
		parts.add(night.Over, "over")
	}
	return strings.Join(parts, " | ")
}

// seatText marks a hand that is to act with a star.
func seatText(seat wire.Seat) string {
	var w words
	w.add(true, seat.Seat, seat.Name)
	w.add(seat.Bet > 0, max(seat.Bet, seat.Staked))
	w.addSideBets(seat.SideBets)
	for i, hand := range seat.Hands {
		w.add(seat.Deciding && i == slices.IndexFunc(seat.Hands, func(h table.HandView) bool { return !h.Done }), "*")
		w.add(true, hand.Cards)
	}
	w.add(seat.Insuring, "asked")
	w.add(seat.Insurance > 0, "insured", seat.Insurance)
	w.add(seat.Streak > 1, "streak", seat.Streak)
	w.add(seat.Ready, "ready")
	w.add(seat.Away, "away")
	w.add(seat.Aside, "aside")
	w.add(seat.SittingOut, "out")
	w.add(seat.Leaving, "leaving")
	return strings.ReplaceAll(strings.Join(w, " "), "* ", "*")
}

func (w *words) addSideBets(sideBets []table.SideBetView) {
	for _, side := range sideBets {
		w.add(true, side.Kind, side.Stake)
		w.add(side.Hit != "", side.Hit, side.Wins)
	}
}

func youText(you wire.You) string {
	var w words
	w.add(true, you.Balance, "chips")
	w.add(you.Bet > 0, "bet", you.Bet)
	w.addSideBets(you.SideBets)
	for _, held := range you.Held {
		w.add(true, held.Chips, held.Table)
	}
	for _, offer := range you.Insurance {
		w.add(true, "may insure seat", offer.Seat, "for", offer.Max)
	}
	if moves := you.Moves; moves != nil {
		w.add(true, "to move")
		w.add(moves.Double.Allowed, "may double")
		w.add(moves.Split.Allowed, "may split")
	}
	if len(you.Decisions) > 1 || you.Moves == nil {
		for _, asked := range you.Decisions {
			w.add(true, "seat", asked.Seat, "decides", asked.Decision)
		}
	}
	if you.Verdict != nil {
		w.add(len(you.Verdict.Mistakes) == 0, "no mistakes")
		for _, mistake := range you.Verdict.Mistakes {
			w.add(true, "should", mistake.Best, "on", mistake.Cell)
		}
		for _, departure := range you.Verdict.Departures {
			w.add(true, departure.Better, "beats", departure.Chart, "on", departure.Cell)
		}
	}
	w.add(you.CanReset, "may reset")
	w.add(you.TimedOut, "timed out")
	w.add(you.Waiting, "in line")
	w.add(len(you.GivenAway) > 0, "gave away", you.GivenAway)
	return strings.Join(w, ", ")
}
