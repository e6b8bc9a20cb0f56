package main

import (
	"context"
	"fmt"
	"reflect"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/blackjack/blackjack/hub/client"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/table"
)

type roundID struct {
	table  string
	number int
}

// witness remembers what clients were shown, and holds each restarted server to it.
type witness struct {
	t *testing.T
	// killed is set while broken connections are to be expected.
	killed    atomic.Bool
	newResult chan struct{}

	mu      sync.Mutex
	results map[roundID]wire.Result
	deals   map[roundID]string
	resumed map[roundID]bool
	// histories holds every round that was ever in a player's history, which the server prunes.
	histories map[string]map[roundID]wire.Result
	finished  map[roundID]bool
}

func newWitness(t *testing.T) *witness {
	t.Helper()
	return &witness{
		t: t, newResult: make(chan struct{}, 1), results: map[roundID]wire.Result{}, deals: map[roundID]string{},
		resumed: map[roundID]bool{}, histories: map[string]map[roundID]wire.Result{}, finished: map[roundID]bool{},
	}
}

func (w *witness) see(code string, state wire.State) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if state.Phase != table.Betting {
		deal := fmt.Sprint(state.Commit, state.Dealer.Cards[0])
		for _, seat := range state.Seats {
			if len(seat.Hands) > 0 {
				deal += fmt.Sprint(seat.Seat, seat.Player, seat.Bet, table.CardsText(seat.Hands[0].Cards[:2]))
				for _, side := range seat.SideBets {
					deal += fmt.Sprint(side.Kind, side.Stake, side.Hit)
				}
			}
		}
		id := roundID{code, state.Round}
		w.compareDeal(id, deal)
		w.deals[id] = deal
	}
	if state.Result != nil {
		id := roundID{code, state.Result.Round}
		if before, known := w.results[id]; !known {
			w.results[id] = *state.Result
			select {
			case w.newResult <- struct{}{}:
			default:
			}
		} else if !reflect.DeepEqual(before, *state.Result) {
			w.t.Errorf("%v ended as %+v and again as %+v", id, before, *state.Result)
		}
	}
}

func (w *witness) compareDeal(id roundID, deal string) {
	if before, known := w.deals[id]; known && before != deal {
		w.t.Errorf("%v was dealt as %s and again as %s", id, before, deal)
	}
}

// awaitResult waits for a result that is new since the last audit.
func (w *witness) awaitResult(ctx context.Context) {
	select {
	case <-w.newResult:
	case <-ctx.Done():
		w.t.Error("no table finished a round")
	}
}

// audit runs while nobody plays.
func (w *witness) audit(ctx context.Context, players []*client.Client) {
	for _, code := range killTables {
		conn, err := (&client.Client{URL: players[0].URL}).Join(ctx, code, "")
		succeed(w.t, err)
		conn.Close()
		state := conn.State()
		w.see(code, state)
		if state.Phase != table.Betting {
			w.resumed[roundID{code, state.Round}] = true
		}
	}
	for _, player := range players {
		w.auditWallet(ctx, player)
	}
	for id, result := range w.results {
		for _, seat := range result.Seats {
			if kept := w.histories[seat.Player][id]; !reflect.DeepEqual(kept, result) {
				w.t.Errorf("%v was seen as %+v, and the history of %s has %+v", id, result, seat.Player, kept)
			}
		}
	}
	select {
	case <-w.newResult:
	default:
	}
}

func (w *witness) auditWallet(ctx context.Context, player *client.Client) {
	me, rounds := steadyRecord(ctx, w.t, player)
	if w.histories[me.Player] == nil {
		w.histories[me.Player] = map[roundID]wire.Result{}
	}
	history := w.histories[me.Player]
	for _, round := range rounds {
		id, result := roundID{round.Table, round.Result.Round}, round.Result
		if before, known := history[id]; known && !reflect.DeepEqual(before, result) {
			w.t.Errorf("%v changed in a history from %+v to %+v", id, before, result)
		}
		history[id], w.finished[id] = result, true
		deal := fmt.Sprint(result.Secret.Commit(), result.Dealer.Cards[0])
		for i, seat := range result.Seats {
			deal += fmt.Sprint(seat.Seat, seat.Player, result.Bets[i], table.CardsText(seat.Hands[0].Cards[:2]))
			for _, side := range seat.SideBets {
				deal += fmt.Sprint(side.Kind, side.Stake, side.Hit)
			}
		}
		w.compareDeal(id, deal)
	}
	net := 0
	for _, result := range history {
		for _, seat := range result.Seats {
			if seat.Player == me.Player {
				net += seat.Net()
			}
		}
	}
	// A reset tops up whatever was left, which is less than a bet.
	short := table.StartingChips*(1+me.Resets) + net - me.Balance
	if me.Rounds != len(history) || me.Net != net || short < 0 || short > me.Resets*(gamblerBet-1) {
		w.t.Errorf("%d rounds come to %+d, but the record is %+v", len(history), net, me)
	}
}

// steadyRecord reads again if a round that needed no move was settled in between.
func steadyRecord(ctx context.Context, t *testing.T, player *client.Client) (wire.Me, []wire.Round) {
	t.Helper()
	for {
		before := readMe(ctx, t, player)
		rounds, err := player.Rounds(ctx)
		succeed(t, err)
		if after := readMe(ctx, t, player); after.Rounds == before.Rounds && after.Rounds >= len(rounds) {
			return after, rounds
		}
	}
}

func (w *witness) requireAllFinished() {
	for id := range w.deals {
		if !w.finished[id] {
			w.t.Errorf("%v was dealt and never finished", id)
		}
	}
}

func (w *witness) sideBets() (settled int) {
	for _, result := range w.results {
		for _, seat := range result.Seats {
			settled += len(seat.SideBets)
		}
	}
	return settled
}
