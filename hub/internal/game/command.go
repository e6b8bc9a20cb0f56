package game

import (
	"slices"
	"time"

	"github.com/blackjack/blackjack/hub/internal/names"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
)

// refusedInPause lists the commands that the host's pause refuses.
var refusedInPause = []wire.CommandType{wire.Bet, wire.SideBet, wire.Deal, wire.Insure, wire.Move}

// RefusalInPause is the answer to a command while a table is paused for that reason.
func RefusalInPause(why phrase.Sentence) error {
	return &wire.Error{Code: wire.Paused, Message: why.English, Phrase: why.Phrase}
}

func (e Commanded) apply(g *Game, now time.Time) error {
	m, c := g.seating.members[e.Player], e.Command
	switch {
	case g.stalled():
		return RefusalInPause(CannotSave)
	case m == nil:
		return wire.Refuse(wire.WatchingOnly, "table.watching_only", "You are only watching. Say hello with a device ID to play.")
	case g.settings.Paused && slices.Contains(refusedInPause, c.Type):
		return RefusalInPause(pausedByHost)
	}
	if err := g.format.allow(g, m, c.Type); err != nil {
		return err
	}
	switch c.Type {
	case wire.Sit:
		return g.sit(m, c.Seat, now)
	case wire.Leave:
		return g.leave(m, c.Seat)
	case wire.Wait:
		return g.waitForSeat(m, c.On)
	case wire.SitOut:
		return g.sitOut(m, c.On, now)
	case wire.StepAside:
		g.stepAside(m, m.setAside(e.Viewer, c.On), now)
		return nil
	case wire.Goodbye:
		g.goodbye(m)
		return nil
	case wire.AddBot:
		return g.addBot(m)
	case wire.RemoveBot:
		return g.removeBot(m)
	case wire.Bet:
		return g.bet(m, c)
	case wire.SideBet:
		return g.sideBet(m, c)
	case wire.Deal:
		return g.ready(m, c.Round)
	case wire.Insure:
		return g.insure(m, c, now)
	case wire.Move:
		return g.move(m, c, now)
	case wire.Reset:
		return g.reset(m)
	case wire.Rename:
		return g.rename(m, c.Name)
	case wire.SetLook:
		return g.setLook(m, c.Look)
	case wire.React:
		return g.react(m, c.Reaction, now)
	case wire.Chat:
		return g.say(m, c.Text, now)
	default:
		return wire.Refuse(wire.UnknownType, "table.unknown_command", "A table takes no {type} message now.", c.Type)
	}
}

func (g *Game) checkRound(number int) error {
	if number != g.number {
		return wire.Refuse(wire.WrongRound, "table.wrong_round", "That was meant for another round. The table is at round {round}.", g.number)
	}
	return nil
}

func (g *Game) reset(m *member) error {
	if !m.Wallet.CanReset() {
		return wire.Refuse(wire.CannotReset, "reset.not_broke", "You can reset once you have under {chips} chips and nothing at stake.", table.BetStep)
	}
	g.saveFirst(Reset{Player: m.ID})
	return nil
}

func (g *Game) rename(m *member, typed string) error {
	name, err := names.Clean(typed)
	if err != nil {
		return err
	}
	g.learnName(m, name)
	g.effects.Renamed = new(m.Player)
	return nil
}
