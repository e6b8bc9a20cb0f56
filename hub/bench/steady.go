package bench

import (
	"context"
	"fmt"
	"time"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// actionsPerRound is about right for seven seats: their bets, their deals and their moves.
const actionsPerRound = 25

// benchTable is seven sockets, and what they do next.
type benchTable struct {
	conns   []*client.Conn
	traffic []client.Traffic
	// state is the real game's. The relay has none.
	state *glance
	turns int
}

func (t *benchTable) close() {
	for _, conn := range t.conns {
		conn.Close()
	}
}

func (t *benchTable) join(ctx context.Context, url, code, device string) (*client.Conn, error) {
	conn, err := (&client.Client{URL: url, Device: device}).Join(ctx, code, "")
	if err == nil {
		t.conns, t.traffic = append(t.conns, conn), append(t.traffic, client.Traffic{})
	}
	return conn, err
}

func relayTable(ctx context.Context, url string, number int) (t *benchTable, err error) {
	t = &benchTable{}
	for seat := 0; seat < table.Seats && err == nil; seat++ {
		_, err = t.join(ctx, url, fmt.Sprint(number), "")
	}
	return t, err
}

// seatTable also plays into the round by as far as the table's number says, so that the tables do not all settle together.
func seatTable(ctx context.Context, url string, devices []string, number int) (*benchTable, error) {
	t := &benchTable{state: &glance{}}
	made, err := (&client.Client{URL: url, Device: devices[0]}).CreateTable(ctx, wire.NewTable{Rules: "classic"})
	for seat := 0; seat < len(devices) && err == nil; seat++ {
		var conn *client.Conn
		if conn, err = t.join(ctx, url, made.Code, devices[seat]); err == nil {
			_, err = conn.Do(ctx, wire.Command{Type: wire.Sit, Seat: seat})
		}
	}
	for _, conn := range t.conns {
		if err == nil {
			_, err = conn.Wait(ctx, func(state wire.State) bool { return len(state.Seats) == len(devices) })
			*t.state = glanceAt(conn)
		}
	}
	// A prime stride keeps a table's place in the round apart from its place in the second.
	for i := 0; i < number*7%actionsPerRound && err == nil; i++ {
		_, err = t.act(ctx, time.Now())
	}
	return t, err
}

func (t *benchTable) next() (seat int, command wire.Command) {
	if t.turns++; t.state == nil {
		return t.turns % table.Seats, wire.Command{Type: wire.Move, Decision: t.turns, Move: table.Stand}
	}
	return t.state.seat, t.state.next
}

type kind int

const (
	plainAction kind = iota // shown without waiting for the disk
	dealAction
	settleAction
	pausedAction
	kinds
)

// sample is one action, timed from the moment it was due until the seventh socket had its state.
type sample struct {
	kind  kind
	took  time.Duration
	bytes int
	// inPlay is set where the state had cards on the table.
	inPlay bool
}

func (t *benchTable) act(ctx context.Context, due time.Time) (s sample, err error) {
	for i, conn := range t.conns {
		if t.traffic[i], err = conn.Traffic(ctx, 0); err != nil {
			return s, err
		}
	}
	seat, command := t.next()
	id, err := t.conns[seat].Send(ctx, command)
	for n := 0; n < len(t.conns) && err == nil; n++ {
		i := (seat + n) % len(t.conns) // The sender first, since a refusal goes to nobody else.
		var now client.Traffic
		now, err = t.conns[i].Traffic(ctx, t.traffic[i].States+t.traffic[i].Refusals+1)
		if now.Refusals > t.traffic[i].Refusals {
			return t.outlastPause(ctx, t.conns[seat], id, due)
		}
		s.took, s.bytes = max(s.took, now.Last.Sub(due)), s.bytes+now.Bytes-t.traffic[i].Bytes
	}
	if err != nil || t.state == nil {
		return s, err
	}
	after := glanceAt(t.conns[seat])
	switch {
	case after.ack != id || after.paused:
		return t.outlastPause(ctx, t.conns[seat], id, due)
	case after.round != t.state.round:
		s.kind = settleAction
	case t.state.betting && !after.betting:
		s.kind = dealAction
	}
	*t.state, s.inPlay = after, !after.betting
	return s, nil
}

// outlastPause counts an action that met a pause, as on a disk that stalls, and waits for play to go on.
func (t *benchTable) outlastPause(ctx context.Context, sender *client.Conn, id int, due time.Time) (sample, error) {
	_, err := sender.Answer(ctx, id)
	if err == nil || wire.AsError(err).Code == wire.Paused {
		_, err = sender.Wait(ctx, func(state wire.State) bool { return state.Paused == "" })
		*t.state = glanceAt(sender)
	}
	return sample{kind: pausedAction, took: time.Since(due)}, err
}

// firstDeal is how long after began a lone newcomer sees cards.
func firstDeal(ctx context.Context, url string, began time.Time) (ms float64, err error) {
	t, err := seatTable(ctx, url, []string{persist.NewDevice()}, 0)
	defer t.close()
	for range 2 {
		if err == nil {
			_, err = t.act(ctx, began)
		}
	}
	ms = milliseconds(time.Since(began))
	// The round's end waits for the rules to be solved, which must not fall within the measuring.
	for err == nil && t.state.round == 1 {
		_, err = t.act(ctx, began)
	}
	return ms, err
}
