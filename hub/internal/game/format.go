package game

import (
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// These are for the formats that deal by a clock which nobody has to start.
const (
	// resultTime is added to the betting clock, which starts while screens still show the dealer drawing.
	resultTime = 5 * time.Second
	// absentGrace is how long someone may be gone and still be waited for, as when phones change tables.
	absentGrace = 10 * time.Second
)

// format says who may sit at a table, when it deals and when it ends. Hands are played alike in all.
type format interface {
	terms() terms
	// start checks a restored game, whose seats are taken.
	start(g *Game) error
	// allow refuses a command that the format has no use for.
	allow(g *Game, m *member, command wire.CommandType) error
	// manageSeats does to the seats whatever has fallen due.
	manageSeats(g *Game, now time.Time)
	// closeBets returns the bets in dealing order once it is time to deal. Until then it runs the clock and returns nil.
	closeBets(g *Game, now time.Time) []table.Bet
	// settled hears of each round as it is paid.
	settled(record table.Record, stakes table.Stakes)
	// close sees to it that a round in play ends without waiting, and that no other is dealt.
	close(g *Game)
	// show and save add the format's own state.
	show(g *Game, view *View)
	save(checkpoint *Checkpoint)
}

// terms is where a format departs from ordinary play by a plain yes or no.
type terms struct {
	fixedSeats  bool // nobody comes, goes or steps aside
	sealedBets  bool // nobody sees another's bet before the deal
	alwaysTimed bool // even for a player alone
	uncoached   bool
	seatsAnyone bool // whom the lobby sends, even if they are broke or the table is paused
}
