// Package game is one table as a state machine. An [Event] and the time go in,
// and [Effects] come out as data. It has no goroutine, clock, socket or store,
// and it builds every view of a table.
//
// Tables differ in three values that a game asks: its format, its pace and its bank.
package game

import (
	"time"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/phrase"
)

// Config is what a game is given for life.
type Config struct {
	Code string
	// RuleSet names the rule set that Rules started from.
	RuleSet string
	Rules   table.Rules
	Listed  bool
	// TurnTime and BetTime apply unless the [Settings] have their own.
	TurnTime, BetTime time.Duration
	Version           string

	// A game has no randomness but these.
	Shuffle   table.Shuffler
	NewSecret func() table.Secret
	NewBotID  func() string
}

// Settings is what the host can change.
type Settings struct {
	Name string
	// NamePhrase is set while the name is one that the server made up.
	NamePhrase              phrase.Phrase
	Paused, Locked          bool
	TurnSeconds, BetSeconds int
}

// Game is a table. It is not safe for concurrent use.
type Game struct {
	config   Config
	house    map[string]string // how the rules differ from their named set
	settings Settings
	format   format
	pace     pace
	bank     bank

	seating  seating
	speakers limits
	winnings Winnings
	coach    coach
	visited  bool // by a player, since the start

	number   int // of the round being bet on or played
	decision int // the highest decision number that may have been shown
	secret   table.Secret
	pot      int
	gone     table.Gone // from the shoe, before this round
	round    *round     // nil while bets are open
	last     *outcome   // the round before, while bets are open

	clock     clock
	botClocks [table.Seats]clock // time the bots' thinking, unseen
	lineClock clock              // times a full table at which nobody plays, unseen

	saving       Write     // what must be on disk before anything more is shown
	stalledSince time.Time // set while the disk fails or lags
	unshown      bool
	unsaved      bool
	moved        bool // unsaved by moves alone, which cost less to save

	effects Effects // of the step under way
}

// Step takes an event, and then does all that needs nobody: it frees seats, deals, plays defaults and settles.
func (g *Game) Step(event Event, now time.Time) Effects {
	g.effects = Effects{}
	g.coach.giveUpBy(now)
	g.effects.Refusal = event.apply(g, now)
	if g.running() {
		g.advance(now)
	}
	if g.saving == nil {
		g.effects.SaveSoon = g.takeUnsaved()
	}
	if g.running() && g.unshown {
		g.effects.Show, g.unshown = g.View(now), false
	}
	if g.awaitsSolution() {
		g.wakeBy(g.coach.due)
	}
	g.effects.Solve, g.effects.Busy, g.effects.OpenToHost = g.need(), g.busy(), g.saving == nil
	return g.effects
}

func (g *Game) advance(now time.Time) {
	g.judgeLate()
	g.format.manageSeats(g, now)
	g.dressNewcomers()
	if g.settings.Paused && (g.round == nil || !g.round.Over()) {
		g.stopClock()
		return
	}
	if g.round != nil {
		g.advanceRound(now)
	} else if bets := g.format.closeBets(g, now); bets != nil {
		g.deal(bets)
	}
	g.wakeBy(g.clock.deadline)
}

// busy is true for the moment in which a table waits for a commit, or for a solution that is about to come.
func (g *Game) busy() bool { return g.saving != nil || g.awaitsSolution() }

func (g *Game) stalled() bool { return !g.stalledSince.IsZero() }

func (g *Game) running() bool { return !g.busy() && !g.stalled() }

// touch notes a change that everyone must see.
func (g *Game) touch() { g.unshown = true }

// touchSaved notes a change that must also outlive a restart.
func (g *Game) touchSaved() { g.unshown, g.unsaved = true, true }

// wakeBy asks for a [Tick] no later than that. The zero time stands for never.
func (g *Game) wakeBy(due time.Time) { g.effects.Wake = Earliest(g.effects.Wake, due) }

// Involves reports whether a player sits, waits or looks on here, or is still to be paid.
func (g *Game) Involves(playerID string) bool {
	return g.seating.members[playerID] != nil || g.HasStake(playerID)
}

// HasStake reports whether a player has chips in a round whose settlement is not on disk.
func (g *Game) HasStake(playerID string) bool {
	if settlement, saving := g.saving.(Settlement); saving {
		return settlement.Next.Settled.Bet(playerID) > 0
	}
	return g.round != nil && g.round.deal.Bet(playerID) > 0
}

// Empty reports whether no player sits, waits or looks on here.
func (g *Game) Empty() bool { return len(g.seating.members) == 0 }

// BetweenRounds reports whether the table could end now with nothing left to play or save first.
func (g *Game) BetweenRounds() bool { return g.round == nil && g.saving == nil }
