package bench

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"time"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

// What a guest and their page do. The silence is that of webclient/src/net/heartbeat.ts.
const (
	shortestThought, longestThought = 3 * time.Second, 6 * time.Second
	// silence is how long a seated guest's page hears nothing before it pings.
	silence = time.Second
	// roundTime is about how long such guests take over a round.
	roundTime = 18 * time.Second
)

var (
	speedTable = wire.NewTable{Rules: "classic", House: map[string]any{"play": table.AtOnce, "side_bets": true, "jackpot": true}}
	// sideBets is what the guests in those seats repeat beside their bet, while they have chips to spare.
	sideBets = map[int]table.StakeKind{1: table.OnPair, 4: table.OnTrio}
)

const chipsToSpare = table.StartingChips / 2

// party is the workload of speed tables that are played as people play them on the real page.
// What each table sends the server is noted, and the relay is sent just the same.
type party struct{ scripts [][]step }

// step is what one page sends in one go, at a time from the start of the measuring.
type step struct {
	at       time.Duration
	seat     int
	commands []wire.Command // none for a ping
}

var ping = wire.Command{Type: wire.Ping}

func (p party) atServer(ctx context.Context, url string, devices []string, number int) (driver, error) {
	s, seated, err := sitDown(ctx, url, speedTable, devices)
	t := &partyTable{sockets: s, script: &p.scripts[number], random: rand.New(rand.NewPCG(uint64(number), 0)), due: map[int]time.Duration{}}
	// One to two rounds are played beforehand with no waiting, so that the tables are not in step.
	t.notice(seated, -warmUp-t.between(roundTime, 2*roundTime))
	for next := t.nextAct(); next.at < -warmUp && err == nil; next = t.nextAct() {
		_, err = t.act(ctx, &next)
	}
	return t, err
}

func (p party) atRelay(ctx context.Context, url string, number int) (driver, error) {
	s, err := joinRelay(ctx, url, number)
	return partyRelayTable{s, p.scripts[number]}, err
}

type partyTable struct {
	sockets
	script *[]step
	random *rand.Rand
	state  glance                // the newest answer that any guest has had
	due    map[int]time.Duration // when each seat that the round waits for will act
	pinged [table.Seats]time.Duration
}

func (t *partyTable) between(least, most time.Duration) time.Duration {
	return least + time.Duration(t.random.Int64N(int64(most-least)))
}

// notice sets each guest thinking whom the round has begun to wait for.
func (t *partyTable) notice(state glance, at time.Duration) {
	t.state = state
	for seat := range t.sockets {
		if _, thinking := t.due[seat]; !thinking && state.awaits(seat) {
			t.due[seat] = at + t.between(shortestThought, longestThought)
		}
	}
}

func (t *partyTable) nextAct() step {
	next := step{at: math.MaxInt64}
	for seat, at := range t.due {
		if at < next.at {
			next = step{at: at, seat: seat}
		}
	}
	return next
}

// nextPing holds only until another state comes.
func (t *partyTable) nextPing(heard [table.Seats]client.Traffic, start time.Time) (next step) {
	for seat, traffic := range heard {
		if at := max(traffic.Last.Sub(start), t.pinged[seat]) + silence; seat == 0 || at < next.at {
			next = step{at: at, seat: seat}
		}
	}
	return next
}

// act fills in the step's commands, and returns once its guest has the answer.
func (t *partyTable) act(ctx context.Context, s *step) (timed sample, err error) {
	before := t.state
	own, err := await(ctx, t.sockets[s.seat], func(g glance) bool { return g.hasCaughtUp(before, s.seat) })
	if err != nil {
		return timed, err
	}
	s.commands = commandsFor(own, s.seat)
	after, metPause, err := t.do(ctx, s.seat, s.commands...)
	delete(t.due, s.seat)
	t.notice(after, s.at)
	if timed.actions = len(s.commands); metPause {
		timed.kind = pausedAction
	} else {
		timed.classify(before, after)
	}
	return timed, err
}

// commandsFor is what a page sends when its guest taps.
func commandsFor(own glance, seat int) []wire.Command {
	switch own.phase {
	case table.Insurance:
		return []wire.Command{own.decline(seat)}
	case table.Playing:
		return []wire.Command{own.move(own.you.Get("decisions.0"))}
	}
	commands := []wire.Command{own.bet(seat)}
	if kind, likes := sideBets[seat]; likes && number(own.you, "balance") >= chipsToSpare {
		commands = append(commands, wire.Command{Type: wire.SideBet, Round: own.round, Seat: seat, Kind: kind, Amount: table.BetStep})
	}
	return append(commands, own.deal())
}

func (t *partyTable) play(ctx context.Context, run run) ([]sample, error) {
	for seat := range t.pinged {
		t.pinged[seat] = run.first
	}
	watch := stopwatch{sockets: t.sockets, counted: t.traffic(ctx)}
	var err error
	for err == nil {
		next, act := t.nextPing(t.traffic(ctx), run.start), t.nextAct()
		acting := act.at <= next.at
		if acting {
			next = act
		}
		switch {
		case next.at >= run.length:
			return watch.stop()
		case next.at > time.Since(run.start):
			run.sleepUntil(ctx, next.at)
			err = ctx.Err()
			continue
		case acting:
			var timed sample
			timed, err = t.act(ctx, &next)
			watch.time(ctx, run, next, t.state, timed)
		default:
			t.pinged[next.seat] = next.at
			_, err = t.send(ctx, next.seat, ping)
		}
		*t.script = append(*t.script, next)
	}
	return nil, err
}

type partyRelayTable struct {
	sockets
	script []step
}

func (t partyRelayTable) play(ctx context.Context, run run) (samples []sample, err error) {
	for _, next := range t.script {
		if err != nil || next.at >= run.length || !run.sleepUntil(ctx, next.at) {
			break
		}
		if next.commands == nil {
			_, err = t.send(ctx, next.seat, ping)
			continue
		}
		var timed sample
		if timed, err = t.forward(ctx, run.start.Add(next.at), next.seat, next.commands...); next.at >= 0 {
			samples = append(samples, timed)
		}
	}
	return samples, errors.Join(err, ctx.Err())
}
