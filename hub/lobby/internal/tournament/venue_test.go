package tournament_test

import (
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/lobby"
	"github.com/blackjack/blackjack/hub/lobby/internal/lobbytest"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// venue is a lobby in fake time, whose disk takes only so many more commits.
type venue struct {
	*lobby.Lobby
	t       *testing.T
	dir     string
	shoe    tabletest.Stacker
	commits atomic.Int64
}

func atVenue(t *testing.T, people int, request wire.NewTournament, scene func(*venue)) {
	synctest.Test(t, func(t *testing.T) {
		v := &venue{t: t, dir: t.TempDir()}
		v.start()
		defer func() { v.stop() }()
		v.check(v.OpenTournament(request))
		for i := range people {
			v.check(v.Enter(person(i), "Sam"))
		}
		scene(v)
	})
}

func person(i int) string { return fmt.Sprintf("person-number-%02d", i) }

func (v *venue) check(err error) {
	v.t.Helper()
	if err != nil {
		v.t.Fatal(err)
	}
}

func (v *venue) start() {
	store, err := lobbytest.Open(v.dir, &v.commits)
	v.check(err)
	v.Lobby, err = lobby.Open(hub.Config{Store: store, Shuffle: v.shoe.Shuffle}, lobby.Options{})
	v.check(err)
}

func (v *venue) stop() {
	v.Close()
	v.check(v.Config().Store.Close())
}

func (v *venue) order(change wire.TournamentChange) {
	v.t.Helper()
	v.check(v.ChangeTournament(change))
	synctest.Wait()
}

func (v *venue) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (v *venue) firstTable() *hub.Hub {
	v.t.Helper()
	h, err := v.Find(v.Tournament().Tables[0].Code)
	v.check(err)
	return h
}

const standingTables = 3

func (v *venue) checkFinished(size int) {
	v.t.Helper()
	got, seen := v.Tournament(), map[string]bool{}
	for _, p := range got.Placed {
		seen[p.Player], seen[p.Name] = true, true
	}
	if got.Status != wire.Finished || len(got.Placed) != size || len(seen) != 2*size || got.Placed[0].Place != 1 || len(v.All()) != standingTables {
		v.t.Fatalf("with %d tables left, the tournament is %+v", len(v.All()), got)
	}
	v.stop()
	audit, err := persist.Check(persist.File(v.dir), v.shoe.Shuffle)
	if err != nil || audit.Net != 0 || audit.Chips != audit.Players*table.StartingChips || audit.Tables != standingTables {
		v.t.Errorf("the store has %+v, %v", audit, err)
	}
	v.start()
}

type phone struct {
	lobbytest.Screen
}

func (p *phone) send(c wire.Command) wire.Code {
	state := p.Shown()
	c.Round = state.Round
	for _, seat := range state.Seats {
		if seat.Player == state.You.Player {
			c.Seat = seat.Seat
		}
	}
	if state.Turn != nil {
		c.Decision = state.Turn.Decision
	}
	return p.Do(c)
}

func (p *phone) bets(amount int) {
	p.send(wire.Command{Type: wire.Bet, Amount: amount})
	p.send(wire.Command{Type: wire.Deal})
}

var stand = wire.Command{Type: wire.Move, Move: table.Stand}

// seatPhones starts a tournament of one table, and connects its first seats.
func (v *venue) seatPhones(n int) (phones []*phone) {
	v.order(wire.TournamentChange{Status: wire.Running})
	h := v.firstTable()
	heat, _ := h.Heat()
	for _, s := range heat.Stacks[:n] {
		player, err := v.Config().Store.Player(s.Player)
		v.check(err)
		p := &phone{}
		p.Viewer, _ = h.Join(player, p)
		player.Release()
		phones = append(phones, p)
	}
	synctest.Wait()
	return phones
}
