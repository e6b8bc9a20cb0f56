package lobby

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/blackjack/blackjack/hub"
	"github.com/blackjack/blackjack/hub/wire"
	"github.com/blackjack/blackjack/persist"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
	"github.com/blackjack/blackjack/table/tourney"
)

// venue is a lobby in fake time, whose disk takes only so many more commits.
type venue struct {
	*Lobby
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
	v.commits.Store(1 << 40)
	store, err := persist.Open(v.dir, persist.Options{BeforeCommit: func() error {
		if v.commits.Add(-1) < 0 {
			return errors.New("the power is off")
		}
		return nil
	}})
	v.check(err)
	v.Lobby, err = Open(hub.Config{Store: store, Shuffle: v.shoe.Shuffle}, Options{})
	v.check(err)
}

func (v *venue) stop() {
	v.Close()
	v.check(v.config.Store.Close())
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

func (v *venue) checkFinished(size int) {
	v.t.Helper()
	got, seen := v.Tournament(), map[string]bool{}
	for _, p := range got.Placed {
		seen[p.Player], seen[p.Name] = true, true
	}
	if got.Status != wire.Finished || len(got.Placed) != size || len(seen) != 2*size || got.Placed[0].Place != 1 || len(v.All()) != 2 {
		v.t.Fatalf("with %d tables left, the tournament is %+v", len(v.All()), got)
	}
	v.stop()
	audit, err := persist.Check(persist.File(v.dir), v.shoe.Shuffle)
	if err != nil || audit.Net != 0 || audit.Chips != audit.Players*table.StartingChips || audit.Tables != 2 {
		v.t.Errorf("the store has %+v, %v", audit, err)
	}
	v.start()
}

func TestRealTablesPlayAnyFieldToItsEnd(t *testing.T) {
	for _, size := range []int{2, 7, 8, 15, 29, tourney.MaxPlayers} {
		atVenue(t, size/2, wire.NewTournament{Hands: new(3), Chips: new(30)}, func(v *venue) {
			v.order(wire.TournamentChange{Bots: new(size - size/2), Status: wire.Running})
			v.pass(time.Hour)
			v.checkFinished(size)
		})
	}
}

func TestATournamentOutlivesACrashEveryFewCommits(t *testing.T) {
	for seed := range uint64(8) {
		atVenue(t, 6, wire.NewTournament{Hands: new(2)}, func(v *venue) {
			v.order(wire.TournamentChange{Bots: new(3), Status: wire.Running})
			random, crashes := rand.New(rand.NewPCG(seed, 0)), 0
			for ; v.Tournament().Status == wire.Running && crashes < 500; crashes++ {
				v.commits.Store(1 + random.Int64N(4))
				v.pass(time.Minute)
				seen := v.Tournament()
				v.stop()
				v.start()
				for i, after := range v.Tournament().Tables {
					if before := seen.Tables[i]; before.Hand != after.Hand || !slices.Equal(before.Standings, after.Standings) {
						t.Fatalf("a crash changed %+v to %+v", before, after)
					}
				}
			}
			v.checkFinished(9)
		})
	}
}

// phone keeps what one viewer is sent.
type phone struct {
	viewer *hub.Viewer
	lastID int

	mu      sync.Mutex
	text    string
	refusal wire.Error
}

func (p *phone) State(head, tail []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.text = string(head) + string(tail)
}

func (p *phone) Message(text []byte) {
	p.mu.Lock()
	defer p.mu.Unlock()
	_ = json.Unmarshal(text, &p.refusal)
}

func (p *phone) state() (state wire.State) {
	p.mu.Lock()
	defer p.mu.Unlock()
	_ = json.Unmarshal([]byte(p.text), &state)
	return state
}

func (p *phone) send(c wire.Command) wire.Code {
	state := p.state()
	p.lastID++
	c.ID, c.Round = p.lastID, state.Round
	for _, seat := range state.Seats {
		if seat.Player == state.You.Player {
			c.Seat = seat.Seat
		}
	}
	if state.Turn != nil {
		c.Decision = state.Turn.Decision
	}
	p.viewer.Send(c)
	if synctest.Wait(); p.refusal.ID == c.ID {
		return p.refusal.Code
	}
	return ""
}

func (p *phone) bets(amount int) {
	p.send(wire.Command{Type: wire.Bet, Amount: amount})
	p.send(wire.Command{Type: wire.Deal})
}

var stand = wire.Command{Type: wire.Move, Move: table.Stand}

// seatPhones starts a tournament of one table, and connects its first seats.
func (v *venue) seatPhones(n int) (phones []*phone) {
	v.order(wire.TournamentChange{Status: wire.Running})
	h := v.director.now.Load().hubs[0]
	heat, _ := h.Heat()
	for _, s := range heat.Stacks[:n] {
		player, err := v.config.Store.Player(s.Player)
		v.check(err)
		p := &phone{}
		p.viewer, _ = h.Join(player, p)
		player.Release()
		phones = append(phones, p)
	}
	synctest.Wait()
	return phones
}

func TestBetsAreHiddenTheOrderRotatesAndTheAbsentPost(t *testing.T) {
	atVenue(t, 3, wire.NewTournament{Rules: "jackpot"}, func(v *venue) {
		phones := v.seatPhones(2)
		ada, bob := phones[0], phones[1]
		ada.bets(470)
		own, seen := ada.state().You, bob.state()
		if own.Bet != 470 || own.Balance != 530 || strings.Contains(bob.text, ":470") || strings.Contains(bob.text, ":530") || seen.Pot != 0 {
			t.Errorf("Ada has %+v, and Bob is sent %s", own, bob.text)
		}
		for _, barred := range []wire.CommandType{wire.Leave, wire.Reset, wire.AddBot, wire.SitOut} {
			if got := ada.send(wire.Command{Type: barred}); got != wire.InTournament {
				t.Errorf("%s: got %q", barred, got)
			}
		}
		v.shoe.Stack("TH TS TC 9C TD 7D 8S 9D")
		bob.bets(100)
		v.pass(10 * time.Second) // The third player has had time enough to come.
		ada.send(stand)
		bob.send(stand)
		state := ada.state()
		if !slices.Equal(state.Result.Bets, []int{470, 100, 10}) || state.You.Balance != 1470 || state.You.Verdict != nil || state.Heat.Hand != 2 {
			t.Fatalf("after the first hand: %s", ada.text)
		}

		v.shoe.Stack("TH TS TC 9C TD 7D 8S 9D")
		ada.bets(10)
		bob.bets(900)
		bob.bets(500)
		if bob.send(stand) != "" || ada.send(stand) != "" || !slices.Equal(ada.state().Result.Bets, []int{500, 10, 10}) {
			t.Errorf("the second hand did not start with Bob: %s", ada.text)
		}
	})
}

func TestAPlayerWhoCannotCoverTheMinimumWatches(t *testing.T) {
	atVenue(t, 3, wire.NewTournament{Chips: new(100)}, func(v *venue) {
		phones := v.seatPhones(3)
		v.shoe.Stack("TH TS TC 9C 7D TD JS 9D")
		for _, p := range phones {
			p.bets(100)
		}
		for _, p := range phones {
			p.send(stand)
		}
		state := phones[0].state()
		if got := phones[0].send(wire.Command{Type: wire.Bet, Amount: 10}); got != wire.InTournament || state.You.CanReset || !state.Heat.Standings[2].Out {
			t.Errorf("got %q at %s", got, phones[0].text)
		}
	})
}

func TestTheHostPausesAndEnds(t *testing.T) {
	atVenue(t, 2, wire.NewTournament{}, func(v *venue) {
		phones := v.seatPhones(2)
		v.shoe.Stack("TH TS 9C TD 7D 9D")
		phones[0].bets(100)
		phones[1].bets(100)
		v.order(wire.TournamentChange{Paused: new(true)})
		v.stop()
		v.start()
		v.pass(time.Hour)
		if got := v.Tournament(); !got.Paused || got.Tables[0].Hand != 1 {
			t.Fatalf("while paused: %+v", got)
		}
		for what, err := range map[string]error{
			"a late entry": v.Enter(person(9), "Late"), "another": v.OpenTournament(wire.NewTournament{}), "clearing": v.ClearTournament(),
			"closing its table": v.Remove(v.director.now.Load().hubs[0]), "a second start": v.ChangeTournament(wire.TournamentChange{Status: wire.Running}),
		} {
			if err == nil {
				t.Errorf("%s was allowed", what)
			}
		}
		v.order(wire.TournamentChange{Status: wire.Finished})
		if placed := v.Tournament().Placed; len(placed) != 2 || placed[0].Chips != 1100 || placed[1].Chips != 900 {
			t.Errorf("the dealt hand was not settled: %+v", placed)
		}
		v.checkFinished(2)
	})
}

func TestTheFieldIsFromTwoToFortyNine(t *testing.T) {
	atVenue(t, 1, wire.NewTournament{}, func(v *venue) {
		for _, change := range []wire.TournamentChange{{Status: wire.Running}, {Bots: new(49)}, {Bots: new(-1)}, {Paused: new(true)}, {Status: "later"}} {
			if err := v.ChangeTournament(change); wire.AsError(err).Code != wire.BadTournament || len(v.Tournament().Entrants) != 1 {
				t.Errorf("%+v: got %v", change, err)
			}
		}
		v.order(wire.TournamentChange{Bots: new(48)})
		for i := range tourney.MaxPlayers {
			v.check(v.Enter(person(i), "Sam"))
		}
		if err := v.Enter(person(50), "Sam"); err == nil || slices.ContainsFunc(v.Tournament().Entrants, isBot) {
			t.Errorf("got %v and %+v", err, v.Tournament().Entrants)
		}
	})
}
