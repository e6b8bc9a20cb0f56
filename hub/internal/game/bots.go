package game

import (
	"strings"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

const (
	// BotPrefix starts a bot's ID. It can start no person's, since those have no colon.
	BotPrefix = "bot:"
	botDelay  = 1200 * time.Millisecond
	// dealDelay is the further time that a bot leaves people to watch each seat being dealt.
	dealDelay = 400 * time.Millisecond
)

// IsBot tells a player who has no viewer, no wallet and no record. A bot is never ready, so only a person starts a round.
func IsBot(playerID string) bool { return strings.HasPrefix(playerID, BotPrefix) }

func (g *Game) addBot(asker *member) error {
	number, free := g.seating.firstFree()
	switch {
	case g.seating.count(asker) == 0:
		return wire.Refuse(wire.NotSeated, "bot.needs_company", "Take a seat first: bots play only with people.")
	case !free:
		return wire.Refuse(wire.SeatTaken, "bot.no_seat", "There is no free seat for a bot.")
	}
	g.touchSaved()
	return g.seating.sit(g.admit(Player{ID: g.config.NewBotID()}), number)
}

// removeBot sends away the last bot that is not leaving already.
func (g *Game) removeBot(asker *member) error {
	var last *seat
	for _, seat := range g.seating.taken() {
		if seat.owner.bot && !seat.leaving {
			last = seat
		}
	}
	switch {
	case g.seating.count(asker) == 0:
		return errNotSeated
	case last == nil:
		return wire.Refuse(wire.BadSeat, "bot.none", "There is no bot at this table.")
	}
	g.giveUp(last)
	return nil
}

// tendBots places the bots' bets while bets are open, and sends them home once no person is seated.
func (g *Game) tendBots() {
	alone := len(g.seating.people()) == 0
	for number, seat := range g.seating.taken() {
		switch {
		case !seat.owner.bot:
		case alone:
			g.giveUp(seat)
		case seat.bet == 0:
			seat.bet = min(g.config.Rules.MinBet*(1+(number+g.number)%5), g.config.Rules.MaxBet)
			g.touch()
		}
	}
}

// playBot makes the move of an awaited bot that has had its moment to think, if there is one. Bots wait for a solution that is due.
func (g *Game) playBot(now time.Time) bool {
	if !g.coach.due.IsZero() {
		g.wakeBy(g.coach.due)
		return false
	}
	for number, seat := range g.seating.taken() {
		if !seat.owner.bot || !g.round.Awaits(number) || g.botThinks(number, now) {
			continue
		}
		if err := g.play(g.botsPlay(number, seat.owner.purse.free()), now); err != nil {
			panic(err) // A bot names only moves that are open.
		}
		return true
	}
	return false
}

// botsPlay is basic strategy, or a rule of thumb until the rules are solved. Both see only what everyone sees.
func (g *Game) botsPlay(seat, funds int) table.Play {
	if g.coach.solution != nil {
		return g.coach.solution.Play(g.round.Round, seat, funds)
	}
	play := g.round.Default(seat)
	play.Forced = false
	if at, acting := g.round.Acting(seat); acting {
		view, _ := g.round.Seat(seat)
		hand, up := view.Hands[at], g.round.Dealer().Cards[0].Value()
		options, _ := g.round.Options(seat, funds)
		if weakDealer := up >= 2 && up <= 6; options.Hit.Allowed && (hand.Total < 12 || hand.Total < 17 && (hand.Soft || !weakDealer)) {
			play.Move = table.Hit
		}
	}
	return play
}

// botThinks times an awaited bot's decision, and reports whether it needs longer. Insurance needs no thought.
func (g *Game) botThinks(seat int, now time.Time) bool {
	if g.round.Phase() != table.Playing {
		return false
	}
	delay, thinking, question := botDelay, &g.botClocks[seat], wait{round: g.number, decision: g.decisionAt(seat)}
	if len(g.round.Plays()) == 0 {
		delay += g.pace.dealTime(g, seat)
	}
	thinking.run(question, delay, now)
	if thinking.expired(question, now) {
		return false
	}
	g.wakeBy(thinking.deadline)
	return true
}
