package hub_test

import (
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

var (
	firstSeed     = flag.Int("sim.seed", 1, "the simulation's first seed")
	seedCount     = flag.Int("sim.seeds", 2, "how many seeds to simulate")
	roundsPerSeed = flag.Int("sim.rounds", 300, "rounds to settle with each seed")
)

// simulation is real hubs on a real store, with players and misfortunes drawn from a seed.
type simulation struct {
	t       *testing.T
	seed    int
	random  *rand.Rand
	dir     string
	store   *persist.Store
	tables  []*simTable
	players []*simPlayer
	tally   map[string]int

	diskFull, fault atomic.Bool
	// calmAt is when every table must have got over the last misfortune.
	calmAt time.Time
	// shoes gives each real seed one that follows from the simulation's, since secrets are truly random.
	shoes sync.Map
}

type simPlayer struct {
	device, id string
	as         *simPlayer // whom the device is linked to, at first itself
	granted    int
	net        int // of the results that were shown
}

type simTable struct {
	code    string
	rules   table.Rules
	hub     *hub.Hub
	watcher *screen
	screens []*screen // by player, and nil while they are away
	deals   int
	closed  bool // but still in the store, so the next start brings it back
	ledger
}

func TestSimulation(t *testing.T) {
	for seed := *firstSeed; seed < *firstSeed+*seedCount; seed++ {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			tally := simulate(t, seed, *roundsPerSeed)
			t.Log(tally)
			events := []string{"crash", "restart", "full disk", "panic", "double tap", "vanish", "not_enough_chips", "resumed"}
			events = append(events, "resumed at once", "out of turn", "side bet won", "side bet lost", "bad_side_bet", "shoe went on", "shuffle")
			for _, act := range []string{"reset", "give", "take", "link", "erase", "close"} {
				events = append(events, act, act+whileFailing)
			}
			for _, event := range events {
				if tally[event] == 0 {
					t.Errorf("the simulation never met %q", event)
				}
			}
		})
	}
}

func TestASimulationReplaysFromItsSeed(t *testing.T) {
	equal(t, "what happened", simulate(t, 7, 100), simulate(t, 7, 100))
}

func simulate(t *testing.T, seed, rounds int) (tally map[string]int) {
	tally = map[string]int{}
	synctest.Test(t, func(t *testing.T) {
		s := &simulation{t: t, seed: seed, random: rand.New(rand.NewPCG(uint64(seed), 0)), dir: t.TempDir(), tally: tally}
		s.create()
		defer func() { s.stop() }()
		for ; tally["rounds"] < rounds && !t.Failed(); tally["steps"]++ {
			s.step()
			pass(instant)
			s.check()
		}
		s.finish()
		if t.Failed() {
			t.Logf("failed at step %d: repeat it with -sim.seed %d -sim.seeds 1 -sim.rounds %d", tally["steps"], seed, rounds)
		}
	})
	return tally
}

func (s *simulation) create() {
	for i := range 4 {
		hash := sha256.Sum256(fmt.Append(nil, s.seed, i))
		s.players = append(s.players, &simPlayer{device: base32.StdEncoding.EncodeToString(hash[:20]), granted: table.StartingChips})
	}
	store := must(persist.Open(s.dir, persist.Options{}))
	for _, p := range s.players {
		p.id, p.as = must(store.Identify(p.device)).ID(), p
	}
	// A fourth table could make the store space out its commits, and the checks allow each only an instant.
	for i, rules := range []table.Rules{countersRules(), table.Jackpot(), speedRules()} {
		s.tables = append(s.tables, &simTable{code: fmt.Sprint("T", i), rules: rules})
		store.SaveTable(s.tables[i].fresh())
	}
	must(0, store.Close())
	s.start()
}

func (s *simulation) start() {
	s.diskFull.Store(false)
	s.store = must(persist.Open(s.dir, persist.Options{BeforeCommit: func() error {
		if s.diskFull.Load() {
			return errors.New("no space left on device")
		}
		return nil
	}}))
	for i, saved := range must(s.store.RecoverTables()) {
		if saved.Dealt != nil {
			s.tally[map[table.Pace]string{table.InTurn: "resumed", table.AtOnce: "resumed at once"}[saved.Rules.Play]]++
		}
		s.run(s.tables[i], saved)
	}
}

func (tb *simTable) fresh() persist.Table {
	return persist.Table{Code: tb.code, Rules: tb.rules, Round: 1, Secret: hub.NewSecret(), Pot: table.StartingPot}
}

func (s *simulation) run(tb *simTable, saved persist.Table) {
	saved.Locked = false // A closing that failed leaves it locked.
	tb.hub, tb.closed = must(hub.Start(hub.Config{Store: s.store, Shuffle: s.shuffler(tb)}, saved)), false
	tb.watcher, tb.screens = tb.connect(nil), make([]*screen, len(s.players))
}

// with keeps a player no longer than a request would, so that a table which forgets to keep one is found out.
func (s *simulation) with(p *simPlayer, use func(*persist.Player)) {
	player := must(s.store.Player(p.id))
	defer player.Release()
	use(player)
}

func (s *simulation) arrive(tb *simTable, who int) {
	p := s.players[who]
	player := must(s.store.Identify(p.device))
	defer player.Release()
	equal(s.t, "the device's player", player.ID(), p.as.id)
	tb.screens[who] = tb.connect(player)
}

func (tb *simTable) dismiss(who int) {
	if tb.screens[who] != nil {
		tb.screens[who].viewer.Leave()
		tb.screens[who] = nil
	}
}

func (s *simulation) stop() {
	for _, tb := range s.tables {
		tb.hub.Stop()
	}
	must(0, s.store.Close())
}

// restart also checks the store, which a server is about to start from.
func (s *simulation) restart() {
	s.stop()
	if _, err := persist.Check(persist.File(s.dir), s.shoe); err != nil {
		s.t.Errorf("the check refuses a sound store: %v", err)
	}
	s.start()
}

func (s *simulation) shuffler(tb *simTable) table.Shuffler {
	return func(seed table.Seed, decks int) table.Shoe {
		if _, dealt := s.shoes.Load(seed); !dealt {
			tb.deals++
			hash := sha256.Sum256(fmt.Append(nil, s.seed, tb.code, tb.deals))
			s.shoes.Store(seed, table.Seed(hash[:16]))
		}
		return simShoe{s.shoe(seed, decks), &s.fault}
	}
}

func (s *simulation) shoe(seed table.Seed, decks int) table.Shoe {
	own, _ := s.shoes.Load(seed)
	return table.Shuffle(own.(table.Seed), decks)
}

type simShoe struct {
	table.Shoe
	fault *atomic.Bool
}

func (s simShoe) Draw() table.Card {
	if s.fault.Swap(false) {
		panic("a fault in the shoe")
	}
	return s.Shoe.Draw()
}

func (s simShoe) LeaveOut(gone table.Gone) { s.Shoe.(table.LastingShoe).LeaveOut(gone) }

func oneOf[T any](s *simulation, choices ...T) T { return choices[s.random.IntN(len(choices))] }

func (s *simulation) step() {
	switch roll := s.random.IntN(1000); {
	case s.diskFull.Load() && roll < 100:
		s.diskFull.Store(false)
		s.unsettle(time.Second)
	case roll < 2 || s.diskFull.Load() && roll < 115:
		// A crash loses every write that is still on its way.
		s.diskFull.Store(oneOf(s, true, true, false))
		s.tally[map[bool]string{true: "crash", false: "restart"}[s.diskFull.Load()]]++
		s.restart()
	case roll < 6:
		s.fillDisk()
	case roll >= 985:
		s.meddle()
	case roll < 30:
		pass(oneOf(s, 60*time.Millisecond, time.Second, betTime, turnTime, turnTime, idleTime))
	default:
		s.act(oneOf(s, s.tables...))
	}
}

func (s *simulation) fillDisk() {
	s.diskFull.Store(true)
	s.tally["full disk"]++
}

func (s *simulation) unsettle(d time.Duration) {
	if until := time.Now().Add(d); until.After(s.calmAt) {
		s.calmAt = until
	}
}

// act mostly has someone play whom the table is waiting for, or few rounds would end.
func (s *simulation) act(tb *simTable) {
	who, shown := s.random.IntN(len(s.players)), tb.watcher.state()
	for _, seat := range shown.Seats {
		awaited := seat.Deciding && (seat.Seat == shown.Turn.Seat || s.random.IntN(2) == 0) || seat.Insuring ||
			shown.Phase == table.Betting && !seat.Ready && !seat.Away && !seat.SittingOut && !seat.Bot
		if i := s.indexOf(seat.Player); awaited && i >= 0 && s.random.IntN(20) > 0 {
			who = i
		}
	}
	mine := tb.screens[who]
	switch roll := s.random.IntN(100); {
	case tb.closed:
		s.tally["restart"]++
		s.restart()
	case mine == nil:
		s.arrive(tb, who)
	case roll < 2:
		s.tally["vanish"]++
		tb.dismiss(who)
	default:
		command := s.choose(mine.state())
		s.tap(mine, command, roll < 4 && command.Type == wire.Move && !s.diskFull.Load())
		if roll >= 95 {
			s.tapAgain(mine, command)
		} else if command.Type == wire.Bet {
			s.followBet(tb, mine, command, roll >= 15)
		}
	}
}

func (s *simulation) followBet(tb *simTable, by *screen, bet wire.Command, deal bool) {
	for _, kind := range table.SideKinds() {
		if tb.rules.SideBets && s.random.IntN(2) == 0 {
			s.tap(by, wire.Command{Type: wire.SideBet, Round: bet.Round, Seat: bet.Seat, Kind: kind, Amount: oneOf(s, 0, 10, 50, bet.Amount)}, false)
		}
	}
	if deal {
		s.tap(by, wire.Command{Type: wire.Deal, Round: bet.Round}, false)
	}
}

func speedRules() table.Rules {
	return must(table.Classic().With(map[string]string{"play": "at_once", "side_bets": "true", "jackpot": "true"}))
}

func countersRules() table.Rules {
	return must(table.Classic().With(map[string]string{"decks": "1", "cut": "70", "double_on": "9-11", "resplit_aces": "true"}))
}

func (s *simulation) indexOf(id string) int {
	for i, p := range s.players {
		if p.id == id {
			return i
		}
	}
	return -1
}

func (s *simulation) choose(state wire.State) wire.Command {
	var seats []int
	for _, seat := range state.Seats {
		if seat.Player == state.You.Player {
			seats = append(seats, seat.Seat)
		}
	}
	switch roll := s.random.IntN(100); {
	case state.You.CanReset:
		return reset
	case len(seats) == 0 && roll < 30:
		return waitInLine
	case len(seats) == 0 || roll < 1:
		return sit(s.random.IntN(table.Seats))
	case roll < 12:
		return oneOf(s, leave(seats[0]), leave(seats[0]), leave(seats[0]), leave(seats[0]), sitOut, sitIn,
			wire.Command{Type: wire.AddBot}, wire.Command{Type: wire.RemoveBot}, wire.Command{Type: wire.RemoveBot})
	case state.Turn != nil:
		return s.chooseMove(state)
	case len(state.You.Insurance) > 0:
		offer := state.You.Insurance[0]
		return wire.Command{Type: wire.Insure, Round: state.Round, Seat: offer.Seat, Amount: oneOf(s, 0, offer.Max)}
	}
	all := min(500, state.You.Balance/table.BetStep*table.BetStep)
	return wire.Command{Type: wire.Bet, Round: state.Round, Seat: oneOf(s, seats...), Amount: oneOf(s, 10, 10, 50, 100, 500, all)}
}

// chooseMove answers any of the player's decisions, or with none, tries another's.
func (s *simulation) chooseMove(state wire.State) wire.Command {
	move := wire.Command{Type: wire.Move, Decision: state.Turn.Decision, Move: oneOf(s, table.Hit, table.Stand, table.Stand, table.Stand, table.Double)}
	if len(state.You.Decisions) == 0 {
		return move
	}
	asked := oneOf(s, state.You.Decisions...)
	if move.Decision = asked.Decision; asked.Moves.Split.Allowed {
		move.Move = table.Split
	}
	if asked.Seat != state.Turn.Seat {
		s.tally["out of turn"]++
	}
	return move
}

func (s *simulation) tap(by *screen, command wire.Command, withFault bool) wire.Code {
	s.fault.Store(withFault)
	code := by.send(command)
	if withFault && !s.fault.Swap(false) {
		s.tally["panic"]++
		s.unsettle(time.Minute)
	}
	if code != "" {
		s.tally[string(code)]++
	}
	return code
}

func (s *simulation) tapAgain(by *screen, command wire.Command) {
	s.tally["double tap"]++
	if taken := s.tap(by, command, false) == ""; taken && (command.Type == wire.Move || command.Type == wire.Insure) {
		s.t.Errorf("a second %s was taken", command.Type)
	}
}

// finish sends everyone away. The tables must then play out and give back all that is at stake.
func (s *simulation) finish() {
	s.diskFull.Store(false)
	for _, tb := range s.tables {
		for who := range tb.screens {
			tb.dismiss(who)
		}
	}
	for range 20 {
		pass(time.Minute)
		s.check()
	}
	total := 0
	for _, p := range s.players {
		s.with(p, func(player *persist.Player) {
			equal(s.t, "the free chips at the end", player.Free(), p.granted+p.net)
			if player.Stored() {
				total += p.granted + p.net
			}
		})
	}
	s.tally["chips"] = total
	s.stop()
	audit, err := persist.Check(persist.File(s.dir), s.shoe)
	if err != nil || audit.Chips != total {
		s.t.Errorf("the audit found %+v, %v, and the books have %d", audit, err, total)
	}
	s.start()
}
