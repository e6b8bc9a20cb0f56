package hub

import (
	"fmt"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// record is the table as the store keeps it.
func (g *game) record() persist.Table {
	saved := g.table
	saved.Dealt, saved.Seats, saved.Used = g.dealt(), make([]persist.Seat, 0, table.Seats), time.Now().UTC().Truncate(time.Second)
	for number, seat := range g.seating.taken() {
		m := seat.owner
		saved.Seats = append(saved.Seats, persist.Seat{
			Seat: number, Player: m.player.ID(), Name: visitorName(m.player), Leaving: seat.leaving, SittingOut: m.sittingOut(),
		})
	}
	saved.Line = nil
	for _, m := range g.seating.line {
		saved.Line = append(saved.Line, persist.Waiter{Player: m.player.ID(), Name: visitorName(m.player)})
	}
	return saved
}

// visitorName is the chosen name of a player who has no record to keep it.
func visitorName(player *persist.Player) string {
	if player.Stored() {
		return ""
	}
	return player.Profile().Name
}

func (g *game) moves() persist.Moves {
	return persist.Moves{Secret: g.table.Secret, Decision: g.table.Decision, Plays: g.round.Plays()}
}

// dealt is the record of the round in play, if any.
func (g *game) dealt() *table.Record {
	if g.round == nil {
		return nil
	}
	record := *g.table.Dealt
	record.Plays = g.round.Plays()
	return &record
}

// restore rebuilds a game. Everyone starts absent, with fresh clocks.
func restore(config Config, saved persist.Table, saver *saver, playerChanged chan<- struct{}) (*game, error) {
	g := &game{
		config: config, saver: saver, table: saved, changed: true,
		seating: seating{tableCode: saved.Code, tournament: saved.Heat != nil, playerChanged: playerChanged, members: map[*persist.Player]*member{}},
	}
	for _, step := range []func() error{g.restoreSeats, g.restoreLine, g.restoreStacks, g.restoreResult, g.restoreRound} {
		if err := step(); err != nil {
			g.seating.releaseAll()
			return nil, fmt.Errorf("restore table %s: %w", saved.Code, err)
		}
	}
	g.house = wire.HouseOf(saved.RuleSet, saved.Rules)
	if g.round != nil || saved.Owner == "" || saved.Heat != nil {
		g.coach.prepare(saved.Rules)
	}
	return g, nil
}

func (g *game) restoreMember(playerID, name string) (*member, error) {
	player, err := g.config.Store.Player(playerID)
	if err != nil {
		return nil, err
	}
	if !player.Stored() && name != "" {
		player.SetName(name)
	}
	m := g.seating.admit(player)
	if !m.present() {
		m.absentSince = time.Now()
	}
	return m, nil
}

func (g *game) restoreSeats() error {
	for _, kept := range g.table.Seats {
		m, err := g.restoreMember(kept.Player, kept.Name)
		if err != nil {
			return err
		}
		if err := g.seating.sit(m, kept.Seat); err != nil {
			return err
		}
		g.seating.seats[kept.Seat].leaving = kept.Leaving
		if kept.SittingOut {
			m.sitOut(time.Now())
		}
	}
	return nil
}

func (g *game) restoreLine() error {
	for _, kept := range g.table.Line {
		m, err := g.restoreMember(kept.Player, kept.Name)
		if err != nil {
			return err
		}
		g.startWaiting(m)
	}
	return nil
}

func (g *game) restoreResult() error {
	if g.table.Settled == nil {
		return nil
	}
	round, err := g.table.Settled.Replay(g.config.Shuffle)
	if err == nil {
		g.reveal(g.table.Round-1, *g.table.Settled, round.Result())
	}
	return err
}

func (g *game) restoreRound() (err error) {
	record := g.table.Dealt
	if record == nil {
		return nil
	}
	if g.round, err = record.Replay(g.config.Shuffle); err != nil {
		return err
	}
	for _, bet := range record.Bets {
		seat := &g.seating.seats[bet.Seat]
		if seat.owner == nil || seat.owner.player.ID() != bet.Player {
			return fmt.Errorf("seat %d has a bet but not its player", bet.Seat)
		}
		seat.bet = bet.Amount
	}
	for _, m := range g.seating.seated() {
		if !m.purse.restake(record.Staked(m.player.ID())) {
			return fmt.Errorf("player %s has less than their stake", m.player.ID())
		}
	}
	return nil
}
