package bench

import (
	"context"
	"time"

	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

// actionsPerRound is about right for seven seats: their bets, their deals and their moves.
const actionsPerRound = 25

// steady is the workload of tables that play in turn, with one action a second at each.
type steady struct{}

func (steady) atServer(ctx context.Context, url string, devices []string, number int) (driver, error) {
	t, err := newSteadyTable(ctx, url, devices)
	// Tables start at different points of a round, or they would all settle together.
	// A prime stride keeps a table's place in the round apart from its place in the second.
	for i := 0; i < number*7%actionsPerRound && err == nil; i++ {
		err = t.actUntimed(ctx)
	}
	for _, conn := range t.sockets { // A state that is still held back would be taken for the first action's.
		if err == nil {
			_, err = await(ctx, conn, func(g glance) bool { return g.seats.Raw == t.state.seats.Raw })
		}
	}
	return t, err
}

func (steady) atRelay(ctx context.Context, url string, number int) (driver, error) {
	s, err := joinRelay(ctx, url, number)
	return steadyRelayTable{s}, err
}

// everySecond keeps its schedule though it falls behind, so that a stall is counted.
func everySecond(ctx context.Context, run run, act func(due time.Time) (sample, error)) (samples []sample, err error) {
	for at := run.first; at < run.length && run.sleepUntil(ctx, at); at += time.Second {
		timed, err := act(run.start.Add(at))
		if err != nil {
			return nil, err
		}
		if at >= 0 {
			samples = append(samples, timed)
		}
	}
	return samples, ctx.Err()
}

type steadyTable struct {
	sockets
	state glance
}

func newSteadyTable(ctx context.Context, url string, devices []string) (*steadyTable, error) {
	s, seated, err := sitDown(ctx, url, wire.NewTable{Rules: "classic"}, devices)
	return &steadyTable{s, seated}, err
}

func (t *steadyTable) play(ctx context.Context, run run) ([]sample, error) {
	return everySecond(ctx, run, func(due time.Time) (sample, error) { return t.act(ctx, due) })
}

func (t *steadyTable) act(ctx context.Context, due time.Time) (sample, error) {
	traffic, before := t.traffic(ctx), t.state
	seat, command := before.nextInTurn()
	after, metPause, err := t.do(ctx, seat, command)
	if t.state = after; err != nil || metPause {
		return sample{kind: pausedAction, took: time.Since(due), actions: 1}, err
	}
	timed, err := t.awaitStates(ctx, traffic, 1, due)
	timed.actions = 1
	timed.classify(before, after)
	return timed, err
}

// actUntimed waits for the actor's answer alone, since the others' would be held back for merging.
func (t *steadyTable) actUntimed(ctx context.Context) (err error) {
	seat, command := t.state.nextInTurn()
	t.state, _, err = t.do(ctx, seat, command)
	return err
}

type steadyRelayTable struct{ sockets }

func (t steadyRelayTable) play(ctx context.Context, run run) ([]sample, error) {
	turns := 0
	return everySecond(ctx, run, func(due time.Time) (sample, error) {
		turns++
		return t.forward(ctx, due, turns%table.Seats, wire.Command{Type: wire.Move, Decision: turns, Move: table.Stand})
	})
}

// firstDeal is how long after began a lone newcomer sees cards.
func firstDeal(ctx context.Context, url string, began time.Time) (ms float64, err error) {
	t, err := newSteadyTable(ctx, url, []string{persist.NewDevice()})
	defer t.close()
	for range 2 {
		if err == nil {
			err = t.actUntimed(ctx)
		}
	}
	ms = milliseconds(time.Since(began))
	// The round's end waits for the rules to be solved, which must not fall within the measuring.
	for err == nil && t.state.round == 1 {
		err = t.actUntimed(ctx)
	}
	return ms, err
}
