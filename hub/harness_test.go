package hub_test

import (
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/goleak"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const (
	turnTime = hub.DefaultTurnTime
	betTime  = hub.DefaultBetTime
	idleTime = 5 * time.Minute
	instant  = time.Millisecond
	// mergeTime is how long a neighbour's change may wait for company.
	mergeTime = 100 * time.Millisecond
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// pass lets fake time go by, and the tables do all that falls due in it.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// server is a real store with its tables, on a disk that can be made to fail or lag.
type server struct {
	t       *testing.T
	dir     string
	store   *persist.Store
	shoe    tabletest.Stacker
	tables  map[string]*testTable
	devices map[string]string // by name

	diskFull atomic.Bool
	diskLag  atomic.Int64
	// faults is how many of the next cards drawn panic.
	faults atomic.Int64
}

// testTable is one table. It outlives the server's restarts, which its guests do not.
type testTable struct {
	*server
	hub    *hub.Hub
	guests []*guest
}

// at plays a scene at a new table, in fake time.
func at(t *testing.T, rules table.Rules, scene func(*testTable)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		s := &server{t: t, dir: t.TempDir(), tables: map[string]*testTable{}, devices: map[string]string{}}
		s.start()
		defer s.stop()
		scene(s.open("MAIN", rules))
	})
}

func (s *server) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *server) beforeCommit() error {
	time.Sleep(time.Duration(s.diskLag.Load()))
	if s.diskFull.Load() {
		return errors.New("no space left on device")
	}
	return nil
}

func (s *server) shuffle(seed table.Seed, decks int) table.Shoe {
	return faultyShoe{s.shoe.Shuffle(seed, decks), &s.faults}
}

type faultyShoe struct {
	table.Shoe
	faults *atomic.Int64
}

func (s faultyShoe) Draw() table.Card {
	if s.faults.Load() > 0 && s.faults.Add(-1) >= 0 {
		panic("a fault in the shoe")
	}
	return s.Shoe.Draw()
}

func (s *server) open(code string, rules table.Rules) *testTable {
	saved := persist.Table{Code: code, Rules: rules, Round: 1, Secret: hub.NewSecret(), Pot: table.StartingPot}
	s.check(s.store.SaveTable(saved).Wait())
	s.tables[code] = &testTable{server: s}
	s.run(saved)
	return s.tables[code]
}

func (s *server) run(saved persist.Table) {
	r := s.tables[saved.Code]
	r.hub, r.guests = must(hub.Start(hub.Config{Store: s.store, Shuffle: s.shuffle, Version: "test"}, saved)), nil
	synctest.Wait()
}

// recoverTables is the first half of a start, and running the tables is the second.
func (s *server) recoverTables() []persist.Table {
	s.store = must(persist.Open(s.dir, persist.Options{BeforeCommit: s.beforeCommit}))
	return must(s.store.RecoverTables())
}

func (s *server) start() {
	for _, saved := range s.recoverTables() {
		s.run(saved)
	}
}

func (s *server) stop() {
	for _, r := range s.tables {
		r.hub.Stop()
	}
	s.check(s.store.Close())
}

func (s *server) restart() {
	s.stop()
	s.start()
}

// crash stops the server and loses every write that is still on its way.
func (s *server) crash() {
	s.diskFull.Store(true)
	s.stop()
	s.diskFull.Store(false)
}

// identify returns the player of that name, whom the caller must release.
func (s *server) identify(name string) *persist.Player {
	if s.devices[name] == "" {
		s.devices[name] = persist.NewDevice()
	}
	return must(s.store.Identify(s.devices[name]))
}

func (s *server) account(name string) persist.Account {
	player := s.identify(name)
	defer player.Release()
	return player.Account()
}

// join connects a player. The same name is the same device.
func (r *testTable) join(name string) *guest {
	player := r.identify(name)
	defer player.Release()
	player.SetName(name)
	return r.connect(name, player)
}

func (r *testTable) watch() *guest { return r.connect("a watcher", nil) }

func (r *testTable) connect(name string, player *persist.Player) *guest {
	g := &guest{t: r.t, table: r, name: name}
	var joined bool
	if g.viewer, joined = r.hub.Join(player, g); !joined {
		r.t.Fatalf("%s could not join", name)
	}
	r.guests = append(r.guests, g)
	synctest.Wait()
	return g
}

// seat connects a player and sits them down.
func (r *testTable) seat(name string, seats ...int) *guest {
	r.t.Helper()
	g := r.join(name)
	for _, seat := range seats {
		g.does(sit(seat))
	}
	return g
}

// deal has the guests bet 100 on each of their seats, and deals those cards:
// one to each seat, the up card, a second to each seat, the hole card, the draws.
func (r *testTable) deal(cards string, guests ...*guest) {
	r.t.Helper()
	r.shoe.Stack(cards)
	for _, g := range guests {
		for _, seat := range g.seats() {
			g.does(bet(seat, 100))
		}
	}
	for _, g := range guests {
		g.does(deal)
	}
}

// guest is one connection, and the outbox that keeps all it is sent.
type guest struct {
	t      *testing.T
	table  *testTable
	name   string
	viewer *hub.Viewer
	lastID int

	mu       sync.Mutex
	messages []string
	latest   wire.State
	refusals []wire.Error
}

func (g *guest) State(head, tail []byte) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.latest = wire.State{}
	g.keep(slices.Concat(head, tail), &g.latest)
}

func (g *guest) Message(text []byte) {
	g.mu.Lock()
	defer g.mu.Unlock()
	var refusal wire.Error
	g.keep(text, &refusal)
	g.refusals = append(g.refusals, refusal)
}

func (g *guest) keep(text []byte, into any) {
	g.messages = append(g.messages, string(text))
	if err := json.Unmarshal(text, into); err != nil {
		g.t.Errorf("%s was sent %s: %v", g.name, text, err)
	}
}

func (g *guest) state() wire.State {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.latest
}

// takeMessages returns what came since it was last called.
func (g *guest) takeMessages() []string {
	g.mu.Lock()
	defer g.mu.Unlock()
	messages := g.messages
	g.messages = nil
	return messages
}

func (g *guest) seats() (numbers []int) {
	state := g.state()
	for _, seat := range state.Seats {
		if seat.Player == state.You.Player {
			numbers = append(numbers, seat.Seat)
		}
	}
	return numbers
}

func (g *guest) vanish() {
	g.viewer.Leave()
	synctest.Wait()
}

// send returns the error that the command got, if any. A command that names no
// round or decision is given those on the guest's screen.
func (g *guest) send(c wire.Command) wire.Error { return g.sendBy(g.viewer.Send, c) }

func (g *guest) sendBy(post func(wire.Command), c wire.Command) wire.Error {
	state := g.state()
	if c.Round == 0 {
		c.Round = state.Round
	}
	if c.Decision == 0 && state.Turn != nil {
		c.Decision = state.Turn.Decision
	}
	g.lastID++
	c.ID = g.lastID
	post(c)
	synctest.Wait()
	g.mu.Lock()
	defer g.mu.Unlock()
	if n := len(g.refusals); n > 0 && g.refusals[n-1].ID == c.ID {
		return g.refusals[n-1]
	}
	return wire.Error{}
}

func (g *guest) acked() bool { return g.state().You.Ack == g.lastID }

// does sends commands that must each be taken and acknowledged.
func (g *guest) does(commands ...wire.Command) {
	g.t.Helper()
	for _, c := range commands {
		if refusal := g.send(c); refusal.Code != "" || !g.acked() {
			g.t.Fatalf("%s: %s was not acknowledged: %+v\nat %s", g.name, c.Type, refusal, picture(g.state()))
		}
	}
}

// loses plays a losing round for each bet, alone and on one seat.
func (g *guest) loses(bets ...int) {
	g.t.Helper()
	for _, amount := range bets {
		g.table.shoe.Stack("TH 9C 7D TD")
		g.does(bet(g.seats()[0], amount), deal, stand)
	}
}

var (
	deal   = wire.Command{Type: wire.Deal}
	reset  = wire.Command{Type: wire.Reset}
	sitOut = wire.Command{Type: wire.SitOut, On: true}
	sitIn  = wire.Command{Type: wire.SitOut}
	hit    = move(table.Hit)
	stand  = move(table.Stand)
	double = move(table.Double)
	split  = move(table.Split)
)

func sit(seat int) wire.Command       { return wire.Command{Type: wire.Sit, Seat: seat} }
func leave(seat int) wire.Command     { return wire.Command{Type: wire.Leave, Seat: seat} }
func move(m table.Move) wire.Command  { return wire.Command{Type: wire.Move, Move: m} }
func rename(name string) wire.Command { return wire.Command{Type: wire.Rename, Name: name} }
func decline(seat int) wire.Command   { return insure(seat, 0) }

func bet(seat, amount int) wire.Command {
	return wire.Command{Type: wire.Bet, Seat: seat, Amount: amount}
}

func insure(seat, amount int) wire.Command {
	return wire.Command{Type: wire.Insure, Seat: seat, Amount: amount}
}
