package persist

import (
	"crypto/sha256"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/persist/internal/shelf"
	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/strategy"
)

var guarded = Options{Guard: slog.New(slog.DiscardHandler)}

// evening plays into a store as a party would, with real shuffles, all drawn from a seed.
type evening struct {
	t      *testing.T
	dir    string
	store  *Store
	random *rand.Rand
	guests []*Player
	tables []Table
	night  CasinoNight
	erased []string // their names
}

func newEvening(t *testing.T, seed uint64) *evening {
	e := &evening{t: t, dir: t.TempDir(), random: rand.New(rand.NewPCG(seed, 0))}
	e.store = open(t, e.dir, guarded)
	for _, code := range []string{"AAAA", "BBBB", "CCCC", "NGHT"} {
		e.tables = append(e.tables, Table{Code: code, RuleSet: "classic", Rules: table.Classic(), Round: 1})
	}
	e.tables[3].Casino = &NightTable{Night: 1}
	e.night = must(e.store.SaveNight(CasinoNight{RuleSet: "classic", Chips: 500, Tables: []string{"NGHT"}}, e.tables...))
	return e
}

// restart leaves a snapshot of all so far.
func (e *evening) restart() {
	check(e.t, e.store.Close())
	e.store = open(e.t, e.dir, guarded)
	for i, guest := range e.guests {
		e.guests[i] = must(e.store.Player(guest.ID()))
	}
	e.awaitSnapshot()
}

// awaitSnapshot waits for one that the running store took. One that it read from the shelf has whole seconds.
func (e *evening) awaitSnapshot() {
	for deadline := time.After(time.Minute); e.store.Safety().Snapshot.Nanosecond() == 0; {
		select {
		case <-time.After(time.Millisecond):
		case <-deadline:
			e.t.Fatalf("the start took no snapshot: %+v", e.store.Safety())
		}
	}
}

func (e *evening) play(acts int) {
	for range acts {
		if len(e.guests) < 3 || e.random.IntN(6) == 0 {
			e.welcome()
		}
		switch guest, act := e.guests[e.random.IntN(len(e.guests))], e.random.IntN(40); {
		case act < 4:
			check(e.t, guest.Give(10*e.random.IntN(50)))
		case act == 4 && guest.Profile().Name != "":
			e.erased = append(e.erased, guest.Profile().Name)
			check(e.t, guest.Erase())
		case act == 5 && guest.Stored():
			check(e.t, e.store.Link(NewDevice(), guest.ID()))
		case act == 6 && guest.Stored():
			check(e.t, guest.SetRecoveryCode(fmt.Sprint(e.random.Uint64())))
		default:
			e.settle(&e.tables[e.random.IntN(len(e.tables))])
		}
	}
}

func (e *evening) welcome() {
	guest := must(e.store.Player(fmt.Sprintf("%016x", e.random.Uint64())))
	guest.SetName(fmt.Sprintf("Guest %d.", len(e.guests)))
	e.guests = append(e.guests, guest)
}

// deal returns nil if nobody who was picked can bet.
func (e *evening) deal(t *Table) (players []*Player) {
	t.Secret = sha256.Sum256(fmt.Append(nil, e.random.Uint64()))
	t.Dealt, t.Settled, t.Seats, t.Used = &table.Record{Rules: t.Rules, Secret: t.Secret}, nil, nil, time.Now().Add(time.Second)
	for _, at := range e.random.Perm(len(e.guests))[:min(len(e.guests), 1+e.random.IntN(table.Seats))] {
		guest, purse := e.guests[at], e.guests[at].OwnPurse()
		if t.Casino != nil {
			check(e.t, guest.IssueStack(1+at, e.night.Chips))
			purse = guest.NightPurse()
		}
		if bet := 10 * (1 + e.random.IntN(5)); purse.SetHold(t.Code, bet) {
			t.Seats = append(t.Seats, Seat{Seat: len(players), Player: guest.ID()})
			t.Dealt.Bets, players = append(t.Dealt.Bets, table.Bet{Seat: len(players), Player: guest.ID(), Amount: bet}), append(players, guest)
		}
	}
	if players == nil {
		t.Dealt = nil
	}
	t.Decision++
	check(e.t, e.store.SaveTable(*t).Wait())
	return players
}

func (e *evening) settle(t *Table) {
	players := e.deal(t)
	if players == nil {
		return
	}
	record := *t.Dealt
	round := must(record.Replay(table.Shuffle))
	for !round.Over() {
		seat, _ := round.Next()
		check(e.t, round.Apply(round.Default(seat)))
	}
	record.Plays = round.Plays()
	e.store.SaveMovesSoon(t.Code, Moves{Secret: t.Secret, Decision: t.Decision, Plays: record.Plays})
	var postings []Posting
	for seat, player := range players {
		verdict := strategy.Verdict{Decisions: 1, Mistakes: []strategy.Decision{{Cell: "hard 16|T", Played: table.Stand, Best: table.Hit, Why: "No."}}}
		verdict.Mistakes = verdict.Mistakes[:e.random.IntN(4)/3]
		postings = append(postings, Posting{Player: player, Stakes: round.Result().Stakes(record.Bets).At(seat), Verdict: verdict})
	}
	settled := Round{Table: t.Code, RuleSet: t.RuleSet, Number: t.Round, Record: record}
	if t.Casino != nil {
		settled.Night = e.night.ID
	}
	t.Round, t.Dealt, t.Settled = t.Round+1, nil, &record
	check(e.t, e.store.Post(settled, postings, *t).Wait())
}

// image copies the folder as a kill would leave it.
func (e *evening) image() (dir string) { return copyOf(e.t, e.dir) }

func copyOf(t *testing.T, from string) (dir string) {
	dir = filepath.Join(t.TempDir(), "data")
	check(t, os.CopyFS(dir, os.DirFS(from)))
	return dir
}

func withoutSnapshots(t *testing.T, from string) (dir string) {
	dir = copyOf(t, from)
	check(t, os.RemoveAll(string(shelf.In(dir))))
	return dir
}

func changeListIn(dir string) (path string) {
	return must(filepath.Glob(filepath.Join(string(shelf.In(dir)), "*-changes")))[0]
}

// chips is a player's own and their stack for the night.
type chips struct{ own, night int }

func chipsIn(t *testing.T, path string) map[string]chips {
	t.Helper()
	all := map[string]chips{}
	read := func(tx *bolt.Tx) error {
		for id, stack := range must(readStacks(tx)) {
			all[id] = chips{table.StartingChips, stack.Chips}
		}
		return each(tx, playersBucket, func(id []byte, record playerRecord) error {
			all[string(id)] = chips{record.Balance, all[string(id)].night}
			return nil
		})
	}
	check(t, inspect(path, func(tx *bolt.Tx) error { return inLatestFormat(tx, os.TempDir(), read) }))
	return all
}
