package game

import (
	"fmt"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tourney"
)

// Checkpoint is what a game needs to go on after a restart. Undealt bets, viewers and clocks are no part of it.
type Checkpoint struct {
	Settings Settings
	// Round is the number of the round being bet on or played.
	Round int
	// Decision is the highest decision number that may have been shown.
	Decision int
	Secret   table.Secret
	Pot      int
	// Gone is what the shoe has lost to the rounds before.
	Gone  table.Gone
	Seats []Seat
	// Line is who waits for a seat, the first at the front.
	Line     []Player
	Winnings Winnings
	// Dealt is the unfinished round, if any. Settled is the round before, until the next is dealt.
	Dealt, Settled *table.Record
	// Heat and Night are the states of those formats.
	Heat  *tourney.Heat
	Night *Night
}

// Seat is a taken seat.
type Seat struct {
	Number              int
	Player              Player
	Leaving, SittingOut bool
	Streak              int
}

func (g *Game) checkpoint() Checkpoint {
	s := Checkpoint{
		Settings: g.settings, Round: g.number, Decision: g.decision, Secret: g.secret, Pot: g.pot, Gone: g.gone, Winnings: g.winnings,
		Seats: make([]Seat, 0, table.Seats),
	}
	for number, seat := range g.seating.taken() {
		m := seat.owner
		s.Seats = append(s.Seats, Seat{Number: number, Player: m.Player, Leaving: seat.leaving, SittingOut: m.sittingOut(), Streak: m.streak})
	}
	for _, m := range g.seating.line {
		s.Line = append(s.Line, m.Player)
	}
	if g.round != nil {
		s.Dealt = new(g.round.record())
	}
	if g.last != nil {
		s.Settled = new(g.last.record)
	}
	g.format.save(&s)
	return s
}

// Restore starts a game, and holds the stakes of an unfinished round again. Everyone starts absent, with fresh clocks.
func Restore(config Config, s Checkpoint, now time.Time) (*Game, error) {
	g := &Game{
		config: config, house: wire.HouseOf(config.RuleSet, config.Rules), settings: s.Settings,
		seating: seating{members: map[string]*member{}}, speakers: limits{}, winnings: s.Winnings,
		number: s.Round, decision: s.Decision, secret: s.Secret, pot: s.Pot, gone: s.Gone, unshown: true,
	}
	g.format, g.pace, g.bank = choose(config, s)
	if err := g.restoreSeating(s, now); err != nil {
		return nil, err
	}
	if err := g.format.start(g); err != nil {
		return nil, err
	}
	if err := g.restoreOutcome(s.Settled); err != nil {
		return nil, err
	}
	if err := g.restoreRound(s.Dealt); err != nil {
		return nil, err
	}
	return g, nil
}

// choose is the one place that knows which kinds of table there are.
func choose(config Config, s Checkpoint) (format, pace, bank) {
	var asking pace = inTurn{}
	if config.Rules.Play == table.AtOnce {
		asking = atOnce{}
	}
	if s.Night != nil {
		return &night{Night: *s.Night}, asking, wallets{tableCode: config.Code}
	}
	if s.Heat == nil {
		return openTable{}, asking, wallets{tableCode: config.Code}
	}
	chips := stacks{}
	for _, entrant := range s.Heat.Stacks {
		chips[entrant.Player] = &stack{chips: entrant.Chips}
	}
	return &heat{Heat: *s.Heat}, asking, chips
}

func (g *Game) restoreSeating(s Checkpoint, now time.Time) error {
	for _, kept := range s.Seats {
		m := g.admit(kept.Player)
		if err := g.seating.sit(m, kept.Number); err != nil {
			return err
		}
		m.streak = kept.Streak
		g.seating.seats[kept.Number].leaving = kept.Leaving
		if kept.SittingOut {
			m.sitOut(now)
		}
	}
	for _, player := range s.Line {
		g.joinLine(g.admit(player))
	}
	for _, m := range g.seating.members {
		if !m.present() {
			m.absentSince = now
		}
	}
	return nil
}

func (g *Game) restoreOutcome(record *table.Record) error {
	if record == nil {
		return nil
	}
	played, err := record.Replay(g.config.Shuffle)
	if err == nil {
		g.last = newOutcome(g.number-1, *record, played.Result())
	}
	return err
}

func (g *Game) restoreRound(record *table.Record) (err error) {
	if record == nil {
		return nil
	}
	if g.round, err = newRound(*record, g.config.Shuffle); err != nil {
		return err
	}
	for _, bet := range record.Bets {
		seat := &g.seating.seats[bet.Seat]
		if seat.owner == nil || seat.owner.ID != bet.Player {
			return fmt.Errorf("seat %d has a bet but not its player", bet.Seat)
		}
		seat.bet, seat.side = bet.Amount, bet.Side
	}
	for _, m := range g.seating.seated() {
		if !m.purse.restake(record.Staked(m.ID)) {
			return fmt.Errorf("player %s has less than their stake", m.ID)
		}
	}
	return nil
}
