package hub

import (
	"maps"
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// What the lobby can ask of a table about one player, who need have no socket there.

// KeepSeat reports whether the player has a seat that they can pay to play, or is sure of one, and has them play on there.
func (h *Hub) KeepSeat(player *persist.Player) (summary wire.Table, kept bool) {
	h.tell(func(now time.Time) { kept, summary = h.game.keepSeat(player, now), h.game.summary() })
	return summary, kept
}

// OfferSeat seats the player, or promises them a seat that must first finish its round. It reports false if it can do neither.
func (h *Hub) OfferSeat(player *persist.Player) (summary wire.Table, taken bool) {
	h.tell(func(now time.Time) { taken, summary = !h.paused && h.game.offerSeat(player, now), h.game.summary() })
	return summary, taken
}

// canPay takes a player who is broke for one who has the smallest chip, since a reset gives them more.
func (g *game) canPay(player *persist.Player) bool {
	return max(player.Free(), table.BetStep) >= g.table.Rules.MinBet
}

func (g *game) keepSeat(player *persist.Player, now time.Time) bool {
	m := g.seating.members[player]
	if m == nil || !g.seating.hasPlace(m) || !g.seating.hasBet(m) && !g.canPay(player) && !player.CanReset() {
		return false
	}
	if place := slices.Index(g.seating.line, m); place >= 0 && !g.sureOfASeat(place) {
		return false
	}
	if !m.present() {
		m.absentSince = now
	}
	if first, seated := g.seating.firstOf(m); seated {
		g.seating.seats[first].leaving = false
		m.sitIn()
		g.touchSaved()
	}
	return true
}

func (g *game) offerSeat(player *persist.Player, now time.Time) bool {
	if g.table.Paused || g.seating.tournament || !g.canPay(player) || !g.sureOfASeat(len(g.seating.line)) {
		return false
	}
	player.Retain() // The seating takes over this use.
	g.startWaiting(g.seating.admit(player))
	g.seatTheLine()
	return g.keepSeat(player, now)
}

// Unseat gives up a player's seats and their place in line. A dealt hand is played out and settled first.
// A tournament's seat stays, and is played as an absent player's.
func (h *Hub) Unseat(playerID string) {
	h.tell(func(time.Time) {
		g := h.game
		if place := slices.IndexFunc(g.seating.line, func(m *member) bool { return m.player.ID() == playerID }); place >= 0 {
			g.stopWaiting(g.seating.line[place])
		}
		for _, seat := range g.seating.taken() {
			if seat.owner.player.ID() == playerID && !g.seating.tournament {
				g.giveUp(seat)
			}
		}
	})
}

// Forget drops an erased player's winnings and last result. If other people shared that, it stays with the player's seats as nobody's.
func (h *Hub) Forget(playerID string) {
	h.tell(func(time.Time) {
		h.game.forgetWinnings(playerID)
		h.game.forgetResult(playerID)
	})
}

// Both work on copies, since the old values may still be on their way to the disk.

func (g *game) forgetWinnings(playerID string) {
	if _, played := g.table.Night.Winnings[playerID]; played {
		g.table.Night.Winnings = maps.Clone(g.table.Night.Winnings)
		delete(g.table.Night.Winnings, playerID)
		g.touchSaved()
	}
}

func (g *game) forgetResult(playerID string) {
	theirs := func(bet table.Bet) bool { return bet.Player == playerID }
	if g.table.Settled == nil || !slices.ContainsFunc(g.table.Settled.Bets, theirs) {
		return
	}
	record, result := *g.table.Settled, *g.result
	record.Bets, result.Seats = slices.Clone(record.Bets), slices.Clone(result.Seats)
	for i, bet := range record.Bets {
		if theirs(bet) {
			record.Bets[i].Player, result.Seats[i].Player = "", ""
		}
	}
	g.table.Settled, g.result = &record, &result
	if !slices.ContainsFunc(record.Bets, func(bet table.Bet) bool { return bet.Player != "" && !bet.Bot }) {
		g.table.Settled, g.result = nil, nil
	}
	delete(g.parts, playerID)
	delete(g.coach.verdicts, playerID)
	g.touchSaved()
}
