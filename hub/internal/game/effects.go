package game

import (
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

// Effects is what the caller of [Game.Step] must do. The game changes nothing that they refer to.
type Effects struct {
	// Refusal says why the event was not taken.
	Refusal error
	// Renamed has chosen a name, which is theirs at every table.
	Renamed *Player
	// Dressed each have a new look, which is theirs at every table.
	Dressed []Player
	// Chat and Reaction go to every viewer.
	Chat     *wire.ChatLine
	Reaction *wire.Reaction

	// SaveFirst is to be written, again and again if need be, and answered by [Saved]. Until then nothing is shown.
	SaveFirst Write
	// SaveSoon is to be written behind the showing. If that fails, answer with [SaveFailed].
	SaveSoon Write
	// Show replaces the last view, and every viewer needs [Game.You] again.
	Show *View

	// Reviews are to be added to rounds that were saved before they were judged.
	Reviews []Review
	// Judge asks for [Judged].
	Judge *Case

	// Solve asks for [Solved].
	Solve Need
	// Busy means that players' events should wait, and [Game.You] must not be shown.
	Busy bool
	// OpenToHost means that the host's and the lobby's events need not wait, though it is Busy.
	OpenToHost bool
	// Wake asks for a [Tick] at that time, in place of any asked for before. It is zero for never.
	Wake time.Time
}

// Need is how much a game wants the solution of its rules.
type Need int

// It is wanted Ahead once a player has come, and Now once there is a round to judge.
const (
	NotNeeded Need = iota
	Ahead
	Now
)

// Review is the coach's part in a settled round. Its postings have no stakes.
type Review struct {
	Round    int
	Postings []Posting
}

// Write is a [Checkpoint], [Moves], a [Settlement] or a [Reset].
type Write interface{ write() }

// Moves is a round in play, as far as it has come since the last checkpoint.
type Moves struct {
	Secret   table.Secret
	Decision int
	Plays    []table.Play
}

// Settlement pays a round, and must be written whole or not at all.
type Settlement struct {
	// Next is the table for the next round, with this one as Settled.
	Next Checkpoint
	Time time.Time
	// Postings has one for each person who was dealt in.
	Postings []Posting
}

// Posting is what a round adds to one player's record.
type Posting struct {
	Player string
	// Stakes is to be paid into the player's wallet. There are none where the chips stay with the table.
	Stakes table.Stakes
	// EdgeCost is the chips that the house edge takes from the player's bets on average.
	EdgeCost float64
	Verdict  strategy.Verdict
}

// Reset gives a player who is broke the starting chips.
type Reset struct{ Player string }

func (Checkpoint) write() {}
func (Moves) write()      {}
func (Settlement) write() {}
func (Reset) write()      {}
