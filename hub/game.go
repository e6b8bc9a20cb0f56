package hub

import (
	"cmp"
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// game is a table's state machine: commands and the time go in, writes and views come out.
type game struct {
	config Config
	saver  *saver
	// table is the saved form, less the seats and plays that record adds.
	table     persist.Table
	seating   seating
	clock     clock
	botClock  clock     // times a bot's thinking, unseen
	lineClock clock     // times a full table at which nobody plays, unseen
	graceEnds time.Time // when the table next stops waiting for someone absent
	coach     coach
	house     map[string]string    // how the rules differ from their named set
	round     *table.Round         // nil while bets are open
	heat      *wire.Heat           // table.Heat as it is shown
	result    *wire.Result         // the last round, while bets are open
	parts     map[string]wire.Part // in result, by player ID
	room      viewRoom
	changed   bool // since it was last shown
}

// touch notes a change that everyone must see.
func (g *game) touch() { g.changed = true }

// touchSaved notes a change that must also outlive a restart.
func (g *game) touchSaved() { g.changed, g.saver.unsaved = true, true }

// touchPlayers notes that a name or a balance was changed away from this table.
func (g *game) touchPlayers() {
	g.seating.readNames()
	g.touch()
	for _, m := range g.seating.members {
		if g.seating.hasPlace(m) && !m.player.Stored() {
			g.touchSaved() // A visitor's name is kept only with their place.
		}
	}
}

// resume gives back the time in which nobody could end their sitting out.
func (g *game) resume(pause time.Duration) {
	g.lineClock.stop()
	for _, m := range g.seating.seated() {
		if m.sittingOut() {
			m.outSince = m.outSince.Add(pause)
		}
	}
}

// stop returns the bets that were not dealt. Dealt stakes stay held, or another
// table could spend chips that the round needs when it is restored.
func (g *game) stop() {
	for _, seat := range g.seating.taken() {
		if g.round == nil {
			g.returnBet(seat)
		} else if seat.bet > 0 {
			seat.owner.player.Retain()
		}
	}
	g.seating.releaseAll()
	g.coach.stop()
}

func (g *game) takeChanged() bool {
	changed := g.changed
	g.changed = false
	return changed
}

func (g *game) arrive(v *Viewer) {
	if v.player == nil {
		return
	}
	g.coach.prepare(g.table.Rules)
	v.player.Retain() // The seating takes over this use.
	m := g.seating.admit(v.player)
	v.member, m.absentSince = m, time.Time{}
	if m.viewers++; m.viewers == 1 && g.seating.count(m) > 0 {
		g.touch()
	}
}

func (g *game) depart(v *Viewer, now time.Time) {
	m := v.member
	if m == nil {
		return
	}
	if m.viewers--; !m.present() && g.seating.hasPlace(m) {
		m.absentSince = now
		m.stepBack(now)
		g.touch()
	}
	g.seating.tidy(m)
}

// apply carries out a player's command. If it returns an error, nothing has changed.
func (g *game) apply(m *member, c wire.Command, now time.Time) error {
	if m == nil {
		return wire.Errorf(wire.WatchingOnly, "You are only watching. Say hello with a device ID to play.")
	}
	if g.table.Paused && slices.Contains([]wire.CommandType{wire.Bet, wire.Deal, wire.Insure, wire.Move}, c.Type) {
		return wire.Errorf(wire.Paused, hostPauseMessage)
	}
	if err := g.checkHeat(m, c.Type); err != nil {
		return err
	}
	switch c.Type {
	case wire.Wait:
		return g.waitForSeat(m, c.On)
	case wire.AddBot:
		return g.addBot(m)
	case wire.RemoveBot:
		return g.removeBot(m)
	case wire.Sit:
		return g.sit(m, c.Seat, now)
	case wire.Leave:
		return g.leave(m, c.Seat)
	case wire.SitOut:
		return g.sitOut(m, c.On, now)
	case wire.StepAside:
		g.stepAside(m, c.On, now)
		return nil
	case wire.Goodbye:
		g.goodbye(m)
		return nil
	case wire.Bet:
		return g.bet(m, c)
	case wire.Deal:
		return g.ready(m, c.Round)
	case wire.Insure:
		return g.insure(m, c)
	case wire.Move:
		return g.move(m, c)
	case wire.Reset:
		return g.reset(m)
	case wire.Rename:
		return g.rename(m, c.Name)
	default:
		return wire.Errorf(wire.UnknownType, "A table takes no %s message now.", c.Type)
	}
}

// advance does all that needs no player: it frees seats, deals, plays defaults and settles.
func (g *game) advance(now time.Time) {
	g.recallVerdicts()
	g.graceEnds = time.Time{}
	g.returnAbandonedBets(now)
	if !g.table.Paused {
		g.freeIdlePlaces(now)
	}
	g.seatTheLine()
	g.sitOutTheIdle(now)
	switch {
	case g.table.Paused:
		g.setClock(false, 0, now)
	case g.round != nil:
		g.advanceRound(now)
	case g.table.Heat != nil:
		g.advanceHeat(now)
	default:
		g.advanceBetting(now)
	}
}

// due is when advance must next run, or zero for never.
func (g *game) due() time.Time {
	if g.table.Paused {
		return g.graceEnds
	}
	return earliest(g.clock.deadline, g.botClock.deadline, g.lineClock.deadline, g.graceEnds, g.seating.nextExpiry())
}

func (g *game) turnTime() time.Duration {
	return cmp.Or(time.Duration(g.table.TurnSeconds)*time.Second, g.config.TurnTime)
}

func (g *game) betTime() time.Duration {
	return cmp.Or(time.Duration(g.table.BetSeconds)*time.Second, g.config.BetTime)
}

func (g *game) currentWait() wait {
	return wait{phase: g.phase(), round: g.table.Round, decision: g.table.Decision}
}

// phase stays at playing until a round that is over has been settled.
func (g *game) phase() table.Phase {
	switch {
	case g.round == nil:
		return table.Betting
	case g.round.Over():
		return table.Playing
	}
	return g.round.Phase()
}

// setClock times the current wait, or stops the clock if it is not needed.
func (g *game) setClock(needed bool, allowed time.Duration, now time.Time) {
	if needed && g.clock.run(g.currentWait(), allowed, now) || !needed && g.clock.stop() {
		g.touch()
	}
}

func (g *game) checkRound(round int) error {
	if round != g.table.Round {
		return wire.Errorf(wire.WrongRound, "That was meant for another round. The table is at round %d.", g.table.Round)
	}
	return nil
}

func (g *game) reset(m *member) error {
	if !m.player.CanReset() {
		return wire.Errorf(wire.CannotReset, "You can reset once you have under %d chips and nothing at stake.", table.BetStep)
	}
	g.saver.saveFirst(m.player.Reset, g.touch)
	return nil
}

func (g *game) rename(m *member, typed string) error {
	name, err := names.Clean(typed)
	if err != nil {
		return err
	}
	m.player.SetName(name)
	g.seating.readNames()
	if g.seating.hasPlace(m) {
		g.touchSaved()
	}
	return nil
}
