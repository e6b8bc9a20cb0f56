package bench

import (
	"context"
	"strconv"
	"time"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// sockets is a table's players, by seat.
type sockets []*client.Conn

func (s sockets) close() {
	for _, conn := range s {
		conn.Close()
	}
}

// join returns what it has opened, even with an error.
func join(ctx context.Context, url, code string, devices []string) (s sockets, err error) {
	for _, device := range devices {
		conn, err := (&client.Client{URL: url, Device: device}).Join(ctx, code, "")
		if err != nil {
			return s, err
		}
		s = append(s, conn)
	}
	return s, nil
}

func joinRelay(ctx context.Context, url string, number int) (sockets, error) {
	return join(ctx, url, strconv.Itoa(number), make([]string, table.Seats))
}

// sitDown opens a table and gives each device a seat at it.
func sitDown(ctx context.Context, url string, kind wire.NewTable, devices []string) (s sockets, seated glance, err error) {
	made, err := (&client.Client{URL: url, Device: devices[0]}).CreateTable(ctx, kind)
	if err == nil {
		s, err = join(ctx, url, made.Code, devices)
	}
	for seat := 0; seat < len(s) && err == nil; seat++ {
		seated, _, err = s.do(ctx, seat, wire.Command{Type: wire.Sit, Seat: seat})
	}
	return s, seated, err
}

// send sends a seat's commands in one go, and returns the id of the last.
func (s sockets) send(ctx context.Context, seat int, commands ...wire.Command) (id int, err error) {
	for _, command := range commands {
		if id, err = s[seat].Send(ctx, command); err != nil {
			break
		}
	}
	return id, err
}

// do is send, and returns the state that answers. If the commands meet
// a pause, as on a disk that stalls, it returns the state in which play goes on.
func (s sockets) do(ctx context.Context, seat int, commands ...wire.Command) (after glance, metPause bool, err error) {
	conn := s[seat]
	before := trafficOf(ctx, conn)
	id, err := s.send(ctx, seat, commands...)
	if err != nil {
		return after, false, err
	}
	after, err = await(ctx, conn, func(g glance) bool { return g.ack >= id || g.paused || g.traffic.Refusals > before.Refusals })
	if err != nil || !after.paused && after.traffic.Refusals == before.Refusals {
		return after, false, err
	}
	if _, err = conn.Answer(ctx, id); err == nil || wire.AsError(err).Code == wire.Paused {
		after, err = await(ctx, conn, func(g glance) bool { return !g.paused })
	}
	return after, true, err
}

// await returns once a socket's newest state passes the test.
func await(ctx context.Context, conn *client.Conn, wanted func(glance) bool) (glance, error) {
	for {
		before := trafficOf(ctx, conn)
		if g := glanceAt(ctx, conn); wanted(g) {
			return g, nil
		}
		if _, err := conn.Traffic(ctx, before.States+before.Refusals+1); err != nil {
			return glance{}, err
		}
	}
}

func trafficOf(ctx context.Context, conn *client.Conn) client.Traffic {
	traffic, _ := conn.Traffic(ctx, 0) // It waits for nothing, and so cannot fail.
	return traffic
}

// traffic is what each socket has been sent so far.
func (s sockets) traffic(ctx context.Context) (all [table.Seats]client.Traffic) {
	for seat, conn := range s {
		all[seat] = trafficOf(ctx, conn)
	}
	return all
}

// awaitStates times an action until each socket has had that many states more than before.
func (s sockets) awaitStates(ctx context.Context, before [table.Seats]client.Traffic, states int, due time.Time) (timed sample, err error) {
	for seat, conn := range s {
		now, err := conn.Traffic(ctx, before[seat].States+before[seat].Refusals+states)
		if err != nil {
			return timed, err
		}
		timed.took = max(timed.took, now.Last.Sub(due))
		timed.count(before[seat], now)
	}
	return timed, nil
}

// forward times commands that a relay sends on to everyone, each by itself.
func (s sockets) forward(ctx context.Context, due time.Time, seat int, commands ...wire.Command) (sample, error) {
	before := s.traffic(ctx)
	if _, err := s.send(ctx, seat, commands...); err != nil {
		return sample{}, err
	}
	timed, err := s.awaitStates(ctx, before, len(commands), due)
	timed.actions = len(commands)
	return timed, err
}
