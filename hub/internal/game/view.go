package game

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
	"github.com/blackjack/blackjack/table/tourney"
)

// View is a table at one moment, as everyone may see it.
type View struct {
	// Shared lacks the clock's reading, which [View.At] adds.
	Shared wire.Shared
	// Summary lacks the sitters, which [View.Table] adds.
	Summary wire.Table
	// Heat is the state of that format, for whoever directs it.
	Heat *tourney.Heat
	// Guests lists the people who sit or wait at a night's table, for whoever directs it.
	Guests []Guest

	clock     clock
	inWallets bool
}

// View is the one place that decides what everyone sees. Only [Effects] says when it may be shown.
func (g *Game) View(now time.Time) *View {
	view := &View{Summary: g.summary(), clock: g.clock, inWallets: g.bank.inWallets(), Shared: wire.Shared{
		Type: wire.TypeState, Version: g.config.Version, TableName: g.settings.Name, TableNamePhrase: g.settings.NamePhrase,
		Round: g.number, Phase: g.phase(), Commit: g.secret.Commit(), Pot: g.shownPot(), Locked: g.settings.Locked, Seats: g.shownSeats(now),
	}}
	shared := &view.Shared
	if g.round == nil {
		showNoCards(shared)
	} else {
		showCards(shared, g.round.Round, g.decisionAt)
	}
	if g.config.Rules.Cut > 0 {
		shared.Gone = new(g.gone)
	}
	if g.last != nil {
		shared.Result = g.last.result
	}
	if g.settings.Paused {
		shared.Paused, shared.PausedPhrase, shared.PausedByHost = pausedByHost.English, pausedByHost.Phrase, true
	}
	g.format.show(g, view)
	return view
}

func (g *Game) shownSeats(now time.Time) []wire.Seat {
	seats, winnings := make([]wire.Seat, 0, table.Seats), g.winnings.at(now)
	for number, seat := range g.seating.taken() {
		m := seat.owner
		seats = append(seats, wire.Seat{
			Seat: number, Player: m.ID, Name: g.seating.labelOf(m), Unnamed: m.unnamed(), Look: m.shownLook(), Bot: m.bot,
			Winnings: winnings[m.ID], Streak: m.streak,
			Ready: m.ready, Away: !m.present(), SittingOut: m.sittingOut(), Aside: m.aside(), Leaving: seat.leaving,
		})
		if shown := &seats[len(seats)-1]; !g.betsAreSealed() {
			shown.Bet, shown.SideBets = seat.bet, seat.side.View()
		}
	}
	return seats
}

func (g *Game) betsAreSealed() bool { return g.round == nil && g.format.terms().sealedBets }

// showNoCards clears the felt. Its lists are empty and not nil, which would be sent as null.
func showNoCards(shared *wire.Shared) {
	shared.Dealer.Cards = []table.Card{}
	for i := range shared.Seats {
		shared.Seats[i].Hands = []table.HandView{}
	}
}

// showCards lays out a round that is not settled. It may be over, yet only its result turns the hole card.
func showCards(shared *wire.Shared, round *table.Round, decision func(seat int) int) {
	showNoCards(shared)
	up := slices.Clip(round.Dealer().Cards[:1])
	shared.Dealer = table.DealerView{Cards: up, Total: table.CountOf(up).Total()}
	for i := range shared.Seats {
		if cards, dealtIn := round.Seat(shared.Seats[i].Seat); dealtIn {
			shared.Seats[i].SeatView, shared.Seats[i].Staked = cards, cards.OnHands()
		}
	}
	if seat, hand, ok := round.Turn(); ok {
		shared.Turn = &wire.Turn{Seat: seat, Hand: hand, Decision: decision(seat)}
	}
}

func (g *Game) shownPot() int {
	switch {
	case !g.config.Rules.Jackpot:
		return 0
	case g.round != nil:
		return g.round.Pot()
	}
	return g.pot
}

func (g *Game) summary() wire.Table {
	people := len(g.seating.people())
	return wire.Table{
		Code: g.config.Code, Name: g.settings.Name, NamePhrase: g.settings.NamePhrase, Listed: g.config.Listed,
		Rules: g.config.RuleSet, RuleValues: g.config.Rules, House: g.house, Pot: g.shownPot(),
		FreeSeats: g.seating.free(), People: people, Bots: len(g.seating.seated()) - people, Waiting: len(g.seating.line),
		Paused: g.settings.Paused, Locked: g.settings.Locked,
	}
}

// Table is the table as the lobby shows it.
func (v *View) Table() wire.Table {
	shown := v.Summary
	for _, seat := range v.Shared.Seats {
		shown.Seated = append(shown.Seated, wire.Sitter{Seat: seat.Seat, Name: seat.Name, Unnamed: seat.Unnamed, Look: seat.Look, Bot: seat.Bot})
	}
	return shown
}

// At is the shared part with the time that is left.
func (v *View) At(now time.Time) wire.Shared {
	shared := v.Shared
	if v.clock.running() {
		shared.ClockMS, shared.TimeLeftMS = int(v.clock.allowed.Milliseconds()), max(1, int(v.clock.deadline.Sub(now).Milliseconds()))
	}
	return shared
}

// Frozen is the shared part for a table that cannot go on from this view, and says why.
func (v *View) Frozen(why phrase.Sentence) wire.Shared {
	shared := v.Shared
	shared.Paused, shared.PausedPhrase = why.English, why.Phrase
	return shared
}
