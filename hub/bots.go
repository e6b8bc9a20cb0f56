package hub

import (
	"crypto/rand"
	"strings"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

const (
	// botPrefix can start no person's ID, since those have no colon.
	botPrefix = "bot:"
	botPace   = 1200 * time.Millisecond
	// dealPace is the further time that a bot leaves people to watch each seat being dealt.
	dealPace = 400 * time.Millisecond
)

// A bot is a member with no viewer, no wallet and no record. It is never ready,
// so only a person starts a round.
func isBot(playerID string) bool { return strings.HasPrefix(playerID, botPrefix) }

// NewBotID draws the player ID of a bot.
func NewBotID() string { return botPrefix + rand.Text()[:8] }

func (g *game) addBot(asker *member) error {
	number, free := g.seating.firstFree()
	switch {
	case g.seating.count(asker) == 0:
		return wire.Errorf(wire.NotSeated, "Take a seat first: bots play only with people.")
	case !free:
		return wire.Errorf(wire.SeatTaken, "There is no free seat for a bot.")
	}
	player, err := g.config.Store.Player(NewBotID())
	if err != nil {
		return err
	}
	g.touchSaved()
	return g.seating.sit(g.seating.admit(player), number)
}

// removeBot sends away the last bot that is not leaving already.
func (g *game) removeBot(asker *member) error {
	var last *seat
	for _, seat := range g.seating.taken() {
		if seat.owner.bot && !seat.leaving {
			last = seat
		}
	}
	switch {
	case g.seating.count(asker) == 0:
		return wire.Errorf(wire.NotSeated, "Take a seat first.")
	case last == nil:
		return wire.Errorf(wire.BadSeat, "There is no bot at this table.")
	}
	g.giveUp(last)
	return nil
}

// tendBots places the bots' bets while bets are open, and sends them home once no person is seated.
func (g *game) tendBots() {
	alone := len(g.seating.people()) == 0
	for number, seat := range g.seating.taken() {
		switch {
		case !seat.owner.bot:
		case alone:
			g.giveUp(seat)
		case seat.bet == 0:
			seat.bet = min(g.table.Rules.MinBet*(1+(number+g.table.Round)%5), g.table.Rules.MaxBet)
			g.touch()
		}
	}
}

// playBot makes the move of an awaited bot once it has had a moment to think.
// The solution is given the round's public view alone.
func (g *game) playBot(now time.Time) bool {
	for number, seat := range g.seating.taken() {
		if !seat.owner.bot || !g.round.Awaits(number) {
			continue
		}
		if g.coach.solution == nil {
			return false // Its arrival wakes the table.
		}
		if g.round.Phase() == table.Playing {
			pause := botPace
			if len(g.round.Plays()) == 0 {
				pause += dealPace * time.Duration(len(g.table.Dealt.Bets))
			}
			if g.botClock.run(g.currentWait(), pause, now); !g.botClock.expired(g.currentWait(), now) {
				return false
			}
		}
		if err := g.play(g.coach.solution.Play(g.round, number, seat.owner.purse.free())); err != nil {
			panic(err) // Basic strategy names only moves that are open.
		}
		return true
	}
	g.botClock.stop()
	return false
}
