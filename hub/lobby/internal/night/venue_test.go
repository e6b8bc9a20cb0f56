package night_test

import (
	"fmt"
	"reflect"
	"slices"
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
	t    *testing.T
	dir  string
	shoe tabletest.Stacker
	// shuffle is the shoe's, unless a scene sets another and restarts.
	shuffle table.Shuffler
	commits atomic.Int64
}

func atVenue(t *testing.T, request wire.NewNight, scene func(*venue)) {
	synctest.Test(t, func(t *testing.T) {
		v := &venue{t: t, dir: t.TempDir()}
		v.shuffle = v.shoe.Shuffle
		v.start()
		defer func() { v.stop() }()
		v.check(v.StartNight(request))
		scene(v)
	})
}

func person(i int) string { return fmt.Sprintf("guest-number-%03d", i) }

func (v *venue) check(err error) {
	v.t.Helper()
	if err != nil {
		v.t.Fatal(err)
	}
}

func (v *venue) equal(what string, got, want any) {
	v.t.Helper()
	if !reflect.DeepEqual(got, want) {
		v.t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func (v *venue) refuses(err error, key string) {
	v.t.Helper()
	if err == nil || wire.AsError(err).Key != key {
		v.t.Fatalf("got %v, want %s", err, key)
	}
}

func (v *venue) start() {
	store, err := lobbytest.Open(v.dir, &v.commits)
	v.check(err)
	v.Lobby, err = lobby.Open(hub.Config{Store: store, Shuffle: v.shuffle}, lobby.Options{})
	v.check(err)
	synctest.Wait()
}

func (v *venue) stop() {
	v.Close()
	v.check(v.Config().Store.Close())
}

// crash loses all that is not saved, and audits what is.
func (v *venue) crash(down time.Duration) {
	v.t.Helper()
	v.commits.Store(0)
	v.stop()
	time.Sleep(down)
	_, err := persist.Check(persist.File(v.dir), v.shuffle)
	v.start()
	v.check(err)
}

func (v *venue) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (v *venue) order(change wire.NightChange) {
	v.t.Helper()
	v.check(v.Night().Change(change))
	synctest.Wait()
}

// as calls use with a guest's player.
func (v *venue) as(i int, use func(*persist.Player) error) error {
	player, err := v.Config().Store.Player(person(i))
	v.check(err)
	defer synctest.Wait()
	defer player.Release()
	return use(player)
}

func (v *venue) tryEntry(i int, entry wire.NightEntry) (code string, err error) {
	err = v.as(i, func(player *persist.Player) (err error) {
		code, err = v.Night().Enter(player, entry)
		return err
	})
	return code, err
}

// arrive enters a guest, who opens their table.
func (v *venue) arrive(i int, entry wire.NightEntry) *phone {
	v.t.Helper()
	code, err := v.tryEntry(i, entry)
	v.check(err)
	return v.open(i, code)
}

func (v *venue) arriveAll(n int) (phones []*phone) {
	for i := range n {
		phones = append(phones, v.arrive(i, wire.NightEntry{}))
	}
	return phones
}

func (v *venue) open(i int, code string) *phone {
	v.t.Helper()
	h, err := v.Find(code)
	v.check(err)
	p := &phone{code: code}
	v.check(v.as(i, func(player *persist.Player) error {
		p.Viewer, _ = h.Join(player, p)
		return nil
	}))
	return p
}

func (v *venue) you(i int) wire.NightYou { return *v.Night().View(person(i)).You }

func (v *venue) view() wire.Night { return v.Night().View("") }

func (v *venue) peopleByTable() (people []int) {
	for _, t := range v.view().Tables {
		people = append(people, t.People)
	}
	return people
}

// playAlone has one phone bet and stand on those cards, which are dealt in turn.
func (v *venue) playAlone(p *phone, bet int, cards string) {
	v.t.Helper()
	v.shoe.Stack(cards)
	p.bets(bet)
	if p.Shown().Phase == table.Playing {
		v.equal("the answer to a stand", p.send(stand), wire.Code(""))
	}
}

const (
	winning = "TH 9C TD 9D"
	losing  = "TH TC 8D 9D"
)

var stand = wire.Command{Type: wire.Move, Move: table.Stand}

type phone struct {
	lobbytest.Screen
	code string
}

func seatsOf(state wire.State) []wire.Seat {
	return slices.DeleteFunc(state.Seats, func(seat wire.Seat) bool { return seat.Player != state.You.Player })
}

// send fills in the round and the decision, and the guest's first seat unless the command is to take one.
func (p *phone) send(c wire.Command) wire.Code {
	state := p.Shown()
	if seats := seatsOf(state); len(seats) > 0 && c.Type != wire.Sit {
		c.Seat = seats[0].Seat
	}
	if len(state.You.Decisions) > 0 {
		c.Decision = state.You.Decisions[0].Decision
	}
	c.Round = state.Round
	return p.Do(c)
}

func (p *phone) bets(amount int) {
	p.send(wire.Command{Type: wire.Bet, Amount: amount})
	p.send(wire.Command{Type: wire.Deal})
}

func (p *phone) leaves() {
	p.send(wire.Command{Type: wire.Leave})
	p.close()
}

func (p *phone) close() {
	p.Viewer.Leave()
	synctest.Wait()
}
