package game

import (
	"github.com/blackjack/blackjack/hub/internal/holds"
	"github.com/blackjack/blackjack/hub/internal/looks"
	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// You is what one player alone is told beside the latest view. It is empty for a watcher.
func (g *Game) You(playerID string) wire.You {
	m := g.seating.members[playerID]
	if m == nil {
		return wire.You{}
	}
	you := wire.You{
		Player: m.ID, Name: m.shownName, Unnamed: m.Name == "", Look: m.shownLook(),
		Balance: m.purse.free(), Waiting: g.seating.inLine(m), GivenAway: m.givenAway,
	}
	showWallet(&you, m.Wallet, g.config.Code, g.bank.inWallets())
	if first, seated := g.seating.firstOf(m); seated && g.betsAreSealed() {
		you.Bet, you.SideBets = g.seating.seats[first].bet, g.seating.seats[first].side.View()
	}
	if g.last != nil {
		if part, played := g.last.parts[m.ID]; played {
			you.Part, you.Verdict, you.TimedOut = part, g.last.verdicts[m.ID], m.timedOutLast
		}
	}
	if g.round == nil {
		return you
	}
	you.TimedOut = m.timedOut
	for _, bet := range g.round.deal.Bets {
		if seat := &g.seating.seats[bet.Seat]; seat.owner == m && !seat.leaving && !m.timedOut {
			showChoices(&you, g.round.Round, bet.Seat, you.Balance, g.decisionAt)
		}
	}
	return you
}

// FrozenYou goes with [View.Frozen]. A wallet follows the disk and so can be shown as it is, but chips
// that stay with the table may have been paid and not saved: they are shown as they last were.
func (v *View) FrozenYou(player Player, lastBalance int) wire.You {
	you := wire.You{
		Player: player.ID, Name: names.Shown(player.Name, player.ID), Unnamed: player.Name == "", Look: looks.Shown(player.Look, player.ID), Balance: lastBalance,
	}
	if v.inWallets {
		you.Balance = player.Wallet.Free()
	}
	showWallet(&you, player.Wallet, v.Summary.Code, v.inWallets)
	return you
}

func showWallet(you *wire.You, wallet Wallet, tableCode string, staked bool) {
	you.Visitor = !wallet.Stored()
	if staked {
		you.CanReset, you.Held = wallet.CanReset(), holds.List(wallet.HoldsBeside(tableCode))
	}
}

// showChoices adds what a round asks of one of the player's seats. Call it in dealing order.
func showChoices(you *wire.You, round *table.Round, seat, funds int, decision func(seat int) int) {
	if offer, ok := round.Offer(seat, funds); ok {
		you.Insurance = append(you.Insurance, offer)
	}
	hand, acting := round.Acting(seat)
	options, open := round.Upcoming(seat, funds)
	if acting {
		options, open = round.Options(seat, funds)
		you.Decisions = append(you.Decisions, wire.Decision{Seat: seat, Hand: hand, Decision: decision(seat), Moves: options})
	}
	// A client that knows only turns takes a later seat's decision for one that is still to come.
	if turn, _, _ := round.Turn(); acting && turn == seat {
		you.Moves = new(options)
	} else if open && you.Moves == nil && you.Upcoming == nil {
		you.Upcoming = &wire.Upcoming{Seat: seat, Hand: hand, Moves: options}
	}
}
