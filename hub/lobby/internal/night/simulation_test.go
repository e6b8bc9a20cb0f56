package night_test

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/blackjack/blackjack/hub/lobby/internal/lobbytest"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
)

var (
	seedCount     = flag.Int("sim.seeds", 1, "how many seeds to simulate")
	nightsPerSeed = flag.Int("sim.nights", 3, "nights to play with each seed")
)

const (
	simGuests = 12
	simStack  = 60
)

// simulation plays nights in a real lobby on a real store, with guests, a host and misfortunes drawn from a seed.
type simulation struct {
	*venue
	random *rand.Rand
	phones [simGuests]*phone
	tally  map[string]int
	books  *books
}

// books is one night as the simulation has counted it, from the answers that it got and the results that were shown.
type books struct {
	given   map[string]int
	watched map[string]bool // table codes, since the last start

	mu          sync.Mutex
	rounds      map[table.Seed]bool
	net, played map[string]int
}

func newBooks() *books {
	return &books{given: map[string]int{}, watched: map[string]bool{}, rounds: map[table.Seed]bool{}, net: map[string]int{}, played: map[string]int{}}
}

func (*books) Message([]byte) {}

func (b *books) State(head, tail []byte) {
	var state struct{ Result *wire.Result }
	_ = json.Unmarshal(slices.Concat(head, tail), &state)
	b.mu.Lock()
	defer b.mu.Unlock()
	if state.Result == nil || b.rounds[state.Result.Seed] {
		return
	}
	b.rounds[state.Result.Seed] = true
	dealtIn := map[string]bool{}
	for _, seat := range state.Result.Seats {
		if b.net[seat.Player] += seat.Net(); !dealtIn[seat.Player] {
			b.played[seat.Player]++
		}
		dealtIn[seat.Player] = true
	}
}

func TestSimulation(t *testing.T) {
	for seed := range *seedCount {
		t.Run(fmt.Sprint("seed=", seed), func(t *testing.T) {
			t.Parallel()
			tally := map[string]int{}
			request := wire.NewNight{Chips: new(simStack), Minutes: new(8)}
			atVenue(t, request, func(v *venue) {
				s := &simulation{venue: v, random: rand.New(rand.NewPCG(uint64(seed), 0)), tally: tally}
				v.shuffle = shufflerFrom(seed)
				v.crash(0)
				for range *nightsPerSeed {
					s.playNight()
					s.check(s.StartNight(request))
				}
			})
			t.Log(tally)
			for _, event := range []string{"crash", "failing disk", "rebuy", "correction", "erase", "entry", "moved", "refused by the disk"} {
				if tally[event] == 0 {
					t.Errorf("the simulation never met %q", event)
				}
			}
		})
	}
}

// shufflerFrom deals a round by that seed and the fake time of its deal, since secrets are random and tables deal in any order.
func shufflerFrom(seed int) table.Shuffler {
	var shoes sync.Map
	return func(round table.Seed, decks int) table.Shoe {
		hash := sha256.Sum256(fmt.Append(nil, seed, time.Now().UnixNano()))
		own, _ := shoes.LoadOrStore(round, table.Seed(hash[:len(round)]))
		return table.Shuffle(own.(table.Seed), decks)
	}
}

func (s *simulation) playNight() {
	s.books, s.phones = newBooks(), [simGuests]*phone{}
	for steps := 0; s.view().Status != wire.Finished; steps++ {
		if steps > 100_000 {
			s.t.Fatalf("the night does not end: %+v", s.view())
		}
		s.step()
		s.watchTables()
		s.audit()
	}
	s.crash(0)
	s.audit()
	s.tally["nights"]++
	s.tally["rounds"] += len(s.books.rounds)
}

func (s *simulation) watchTables() {
	for _, h := range s.All() {
		if summary := h.Summary(); summary.Night != nil && !s.books.watched[summary.Code] {
			s.books.watched[summary.Code] = true
			h.Join(nil, s.books)
		}
	}
	synctest.Wait()
}

// audit holds every stack to the books, and every own balance still.
func (s *simulation) audit() {
	s.books.mu.Lock()
	defer s.books.mu.Unlock()
	for i := range simGuests {
		var got, want [4]int
		given, entered := s.books.given[person(i)]
		if net := s.books.net[person(i)]; entered {
			want = [4]int{given + net, given, net, s.books.played[person(i)]}
		}
		if you := s.Night().View(person(i)).You; you != nil {
			got = [4]int{you.Chips, you.Bought, you.Score, you.Rounds}
		}
		s.equal("the chips, bought, score and rounds of "+person(i), got, want)
		s.check(s.as(i, func(player *persist.Player) error {
			s.equal("the own chips of "+person(i), [2]int{player.Account().Balance, player.Free()}, [2]int{table.StartingChips, table.StartingChips})
			return nil
		}))
	}
}

func (s *simulation) step() {
	guest := s.random.IntN(simGuests)
	switch roll := s.random.IntN(1000); {
	case roll < 8:
		s.tally["crash"]++
		s.crash(time.Duration(s.random.IntN(600)) * time.Second)
		s.phones, s.books.watched = [simGuests]*phone{}, map[string]bool{}
	case roll < 18:
		s.tally["failing disk"]++
		s.commits.Store(s.random.Int64N(4))
	case roll < 70:
		s.commits.Store(lobbytest.Endless)
	case roll < 100:
		s.hostActs(guest)
	case roll < 115:
		s.did("erase", s.as(guest, (*persist.Player).Erase))
	case roll < 350:
		s.pass(time.Duration(s.random.IntN(4000)) * time.Millisecond)
	default:
		s.guestActs(guest)
	}
}

// did counts an act that was taken, and reports whether it was.
func (s *simulation) did(act string, err error) bool {
	if err == nil {
		s.tally[act]++
	} else if s.commits.Load() < 0 {
		s.tally["refused by the disk"]++
	}
	return err == nil
}

func (s *simulation) hostActs(guest int) {
	switch roll, change := s.random.IntN(200), s.Night().Change; {
	case roll < 1 && s.tally["nights"] > 1: // The first nights run their course.
		s.did("ended at once", change(wire.NightChange{Status: wire.Finished}))
	case roll < 10 || s.view().Paused:
		s.did("pause", change(wire.NightChange{Paused: new(!s.view().Paused)}))
	default:
		chips := s.random.IntN(61) - 40
		if s.did("correction", s.as(guest, func(player *persist.Player) error { return s.Night().Correct(player, chips) })) {
			s.books.given[person(guest)] += chips
		}
	}
}

func (s *simulation) guestActs(guest int) {
	p := s.phones[guest]
	if p == nil || s.random.IntN(60) == 0 {
		s.enter(guest)
		return
	}
	state := p.Shown()
	seats := seatsOf(state)
	switch roll := s.random.IntN(100); {
	case len(seats) == 0 && s.you(guest).Table != "":
		s.tally["moved"]++
		s.enter(guest)
	case roll < 2 || len(seats) == 0:
		p.leaves()
		s.phones[guest] = nil
	case roll < 5:
		p.send(wire.Command{Type: wire.Sit, Seat: s.random.IntN(table.Seats)})
	case roll < 10 || state.You.Balance < table.BetStep && state.Phase == table.Betting && seats[0].Bet == 0:
		if s.did("rebuy", s.as(guest, s.Night().Rebuy)) {
			s.books.given[person(guest)] += simStack
		}
	case len(state.You.Insurance) > 0:
		offer := state.You.Insurance[0]
		p.Do(wire.Command{Type: wire.Insure, Round: state.Round, Seat: offer.Seat, Amount: offer.Max * s.random.IntN(2)})
	case len(state.You.Decisions) > 0:
		p.send(wire.Command{Type: wire.Move, Move: []table.Move{table.Stand, table.Stand, table.Hit, table.Double, table.Split}[s.random.IntN(5)]})
	default:
		for _, seat := range seats {
			p.Do(wire.Command{Type: wire.Bet, Round: state.Round, Seat: seat.Seat, Amount: 10 * (1 + s.random.IntN(3))})
		}
		p.send(wire.Command{Type: wire.SideBet, Kind: table.OnPair, Amount: 10 * s.random.IntN(2)})
		p.send(wire.Command{Type: wire.Deal})
	}
}

// enter is a first entry, a return or a change of tables. The old phone may stay open, as a second tab does.
func (s *simulation) enter(guest int) {
	var entry wire.NightEntry
	if tables := s.view().Tables; s.random.IntN(6) == 0 && len(tables) > 0 {
		entry.Table = tables[s.random.IntN(len(tables))].Code
	} else {
		entry.NewTable = s.random.IntN(10) == 0
	}
	code, err := s.tryEntry(guest, entry)
	// An entry can get its stack and then no seat. However often they ask, the books give them one.
	if _, known := s.books.given[person(guest)]; !known && (err == nil || s.Night().Entered(person(guest))) {
		s.books.given[person(guest)] = simStack
	}
	if !s.did("entry", err) {
		return
	}
	if old := s.phones[guest]; old != nil && s.random.IntN(4) > 0 {
		old.close()
	}
	s.phones[guest] = s.open(guest, code)
}
