// Package choices fills in what a round asks of one player.
package choices

import (
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// Room holds what a [wire.You] points to, until it is used for the next.
type Room struct {
	moves    table.Options
	upcoming wire.Upcoming
}

// AddSeat adds one of the player's seats. Call it in dealing order.
func (r *Room) AddSeat(you *wire.You, round *table.Round, seat, funds int) {
	if options, ok := round.Options(seat, funds); ok {
		r.moves, you.Moves = options, &r.moves
	}
	if options, ok := round.Upcoming(seat, funds); ok && you.Moves == nil && you.Upcoming == nil {
		r.upcoming, you.Upcoming = wire.Upcoming{Seat: seat, Moves: options}, &r.upcoming
	}
	if offer, ok := round.Offer(seat, funds); ok {
		you.Insurance = append(you.Insurance, offer)
	}
}
