package strategy

import "github.com/blackjack/blackjack/table"

// Play is basic strategy for a seat that the round awaits, whose player has
// that many chips free. It sees only what everyone sees, and never insures.
func (s *Solution) Play(round *table.Round, seat, funds int) table.Play {
	play := table.Play{Seat: seat, Move: table.Decline, Funds: funds}
	if options, acting := round.Options(seat, funds); acting {
		at, _ := round.Acting(seat)
		view, _ := round.Seat(seat)
		c := &s.columns[round.Dealer().Cards[0].Value()]
		play.Hand, play.Move = at, tableMoves[c.choose(handOf(view.Hands[at].Cards), openIn(options))]
	}
	return play
}
