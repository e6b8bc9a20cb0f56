package hub

import (
	"time"

	"github.com/blackjack/blackjack/hub/internal/game"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
)

// What the host and the lobby can ask of a table. Each waits for its goroutine.

var errStopped = wire.Refuse(wire.UnknownTable, "table.closed", "That table has closed.")

type request struct {
	work   func() error
	answer chan<- error
}

func (r request) serve() {
	err := errRecovering // The host gets an answer even from a panic.
	defer func() { r.answer <- err }()
	err = r.work()
}

// request runs work on the table's goroutine.
func (h *Hub) request(work func() error) error {
	answer := make(chan error, 1)
	select {
	case h.requests <- request{work: work, answer: answer}:
		return <-answer
	case <-h.done:
		return errStopped
	}
}

// submit returns once an event's effects are shown or on their way to the disk.
func (h *Hub) submit(event game.Event) error { return h.request(func() error { return h.ask(event) }) }

// notify is submit for what cannot be refused. A table that has stopped has nothing left to do it to.
func (h *Hub) notify(event game.Event) { _ = h.submit(event) }

// Overview returns the table as the host sees it, and the name of each person who is there, by player ID.
func (h *Hub) Overview() (table wire.ConsoleTable, people map[string]string, err error) {
	err = h.request(func() error {
		table, people = h.game.Overview(time.Now())
		return nil
	})
	return table, people, err
}

// Change applies the host's settings. If it returns an error, nothing has changed.
func (h *Hub) Change(change wire.TableChange) error {
	return h.submit(game.SettingsChanged{Change: change})
}

// KeepSeat reports whether the player has a seat that they can pay to play, or is sure of one, and has them play on there.
func (h *Hub) KeepSeat(player *persist.Player) (summary wire.Table, kept bool) {
	err := h.submit(game.SeatKept{Player: player.ID()})
	return h.Summary(), err == nil
}

// OfferSeat seats the player, or promises them a seat that must first finish its round. It reports false if it can do neither.
func (h *Hub) OfferSeat(player *persist.Player) (summary wire.Table, taken bool) {
	err := h.request(func() error { return h.ask(game.SeatWanted{Player: h.players.add(player)}) })
	return h.Summary(), err == nil
}

// Unseat gives up a player's seats and their turn in the line. A dealt hand is played out and settled first.
// A tournament's seat stays, and is played as an absent player's.
func (h *Hub) Unseat(playerID string) { h.notify(game.Unseated{Player: playerID}) }

// ReturnBets gives back those players' undealt bets, confirmed or not.
func (h *Hub) ReturnBets(playerIDs []string) { h.notify(game.BetsRecalled{Players: playerIDs}) }

// Forget drops an erased player's winnings and last result. If other people shared that, it stays with the player's seats as nobody's.
func (h *Hub) Forget(playerID string) { h.notify(game.Erased{Player: playerID}) }
