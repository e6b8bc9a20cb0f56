package persist

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	bolt "go.etcd.io/bbolt"
	"go.uber.org/goleak"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, dir string, options Options) *Store {
	t.Helper()
	store := must(Open(dir, options))
	t.Cleanup(func() { check(t, store.Close()) })
	return store
}

const (
	winning = "TH 9C TD 9D"
	losing  = "TH 9C 7D 9D"
)

// stake holds a bet and returns its settlement as that round of table AAAA.
func stake(t *testing.T, p *Player, round, bet int, cards string) Settlement {
	t.Helper()
	if _, ok := p.Hold("AAAA", bet); !ok {
		t.Fatalf("cannot hold %d", bet)
	}
	record := table.Record{
		Rules: table.Classic(),
		Bets:  []table.Bet{{Player: p.ID(), Amount: bet}},
		Plays: []table.Play{{Move: table.Stand}},
	}
	played := must(record.Replay(func(table.Seed, int) table.Shoe { return &tabletest.Stacked{Cards: tabletest.Cards(cards)} }))
	return Settlement{Next: Table{Code: "AAAA", Round: round + 1, Settled: &record}, Result: played.Result(), Players: []*Player{p}}
}

func TestChipsNameAndHistoryOutliveTheServerUnderAHashedID(t *testing.T) {
	dir, device := t.TempDir(), NewDevice()
	store := open(t, dir, Options{})
	p := must(store.Identify(device))
	check(t, store.Settle(stake(t, p, 1, 100, winning)).Wait())
	check(t, store.Settle(stake(t, p, 2, 30, losing)).Wait())
	p.SetName("Ada")
	check(t, store.Close())

	if bytes.Contains(must(os.ReadFile(filepath.Join(dir, fileName))), []byte(device)) {
		t.Error("the file holds the device ID itself")
	}
	p = must(open(t, dir, Options{}).Identify(device))
	want := Account{Balance: 1070, Granted: 1000, Net: 70, Stats: Stats{Rounds: 2, Wins: 1, Losses: 1}, Played: 2}
	if p.Account() != want || p.Profile().Name != "Ada" {
		t.Errorf("got %+v %+v, want %+v named Ada", p.Account(), p.Profile(), want)
	}
	history := must(p.History(10))
	if len(history) != 2 || history[0].Number != 2 || history[0].Balance != 1070 || history[1].Balance != 1100 {
		t.Errorf("history = %+v", history)
	}
	if other := must(must(p.store.Identify(NewDevice())).History(10)); len(other) != 0 {
		t.Errorf("a stranger has the history %+v", other)
	}
}

func TestAVisitorLeavesNoRecord(t *testing.T) {
	dir := t.TempDir()
	store := open(t, dir, Options{})
	before := must(os.ReadFile(filepath.Join(dir, fileName)))
	p := must(store.Identify(NewDevice()))
	p.SetName("Ada")
	p.Release()
	if len(store.roster.inUse) != 0 {
		t.Error("the visitor is still in memory")
	}
	check(t, store.Close())
	if !bytes.Equal(before, must(os.ReadFile(filepath.Join(dir, fileName)))) {
		t.Error("the file changed")
	}
}

func TestALinkedDevicePointsToAnotherPlayer(t *testing.T) {
	store, second := open(t, t.TempDir(), Options{}), NewDevice()
	first, hash := must(store.Identify(NewDevice())), sha256.Sum256([]byte(second))
	check(t, store.file.update(func(tx *bolt.Tx) error { return put(tx, linksBucket, hash[:], first.ID()) }))
	if must(store.Identify(second)) != first {
		t.Error("the two devices are not one player")
	}
}

func TestMadeUpDevicesAreRefused(t *testing.T) {
	store := open(t, t.TempDir(), Options{})
	for _, device := range []string{"", "abc", strings.ToLower(NewDevice()), NewDevice() + "A", "A" + strings.Repeat("!", 30) + "A"} {
		if _, err := store.Identify(device); !errors.Is(err, ErrBadDevice) {
			t.Errorf("%q: got %v", device, err)
		}
	}
}

func TestHoldsAcrossTablesNeverExceedTheBalance(t *testing.T) {
	p := must(open(t, t.TempDir(), Options{}).Identify(NewDevice()))
	var granted atomic.Int32
	var tables sync.WaitGroup
	for i := range 50 {
		tables.Go(func() {
			if _, ok := p.Hold(strconv.Itoa(i), 300); ok {
				granted.Add(1)
			}
		})
	}
	tables.Wait()
	if granted.Load() != 3 || p.Free() != 100 {
		t.Errorf("%d holds of 300 granted and %d free, want 3 and 100", granted.Load(), p.Free())
	}
}

func TestAFailedSettlementChangesNothingAndARepeatedOnePaysOnce(t *testing.T) {
	var diskFull atomic.Bool
	store := open(t, t.TempDir(), Options{BeforeCommit: func() error {
		if diskFull.Load() {
			return errors.New("disk full")
		}
		return nil
	}})
	p := must(store.Identify(NewDevice()))
	settlement := stake(t, p, 1, 100, winning)

	diskFull.Store(true)
	if store.Settle(settlement).Wait() == nil || store.Healthy() || p.Free() != 900 || p.Stored() {
		t.Fatalf("after a failed commit: healthy %v, free %d", store.Healthy(), p.Free())
	}
	diskFull.Store(false)
	check(t, store.Settle(settlement).Wait())
	check(t, store.Settle(settlement).Wait())
	if p.Free() != 1100 || len(must(p.History(10))) != 1 || !store.Healthy() {
		t.Errorf("free = %d, want 1100 from one round", p.Free())
	}
}

func TestResetOnlyWhenBrokeAndKeepsStatistics(t *testing.T) {
	store := open(t, t.TempDir(), Options{})
	p := must(store.Identify(NewDevice()))
	check(t, store.Settle(stake(t, p, 1, 500, losing)).Wait())
	last := stake(t, p, 2, 500, losing)
	check(t, p.Reset().Wait())
	if p.CanReset() || p.Free() != 0 {
		t.Fatal("reset with chips at stake")
	}
	check(t, store.Settle(last).Wait())
	check(t, WaitAll([]*Commit{p.Reset(), p.Reset()}))
	want := Account{Balance: 1000, Granted: 2000, Net: -1000, Stats: Stats{Rounds: 2, Losses: 2, Resets: 1}, Played: 2}
	if p.Account() != want {
		t.Errorf("got %+v, want %+v", p.Account(), want)
	}
}

func TestLazyWritesShareOneCommitWithin100ms(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		commits := 0
		store := open(t, t.TempDir(), Options{BeforeCommit: func() error { commits++; return nil }})
		start := time.Now()
		store.SaveTableSoon(Table{Code: "AAAA", Round: 1})
		store.SaveTableSoon(Table{Code: "BBBB", Round: 1})
		check(t, store.SaveTableSoon(Table{Code: "AAAA", Round: 2}).Wait())
		if waited := time.Since(start); commits != 1 || waited > 100*time.Millisecond {
			t.Errorf("%d commits after %v", commits, waited)
		}
		if tables := must(store.RecoverTables()); len(tables) != 2 || tables[0].Round != 2 {
			t.Errorf("tables = %+v", tables)
		}
	})
}

func TestAPostingPaysItsStakesOnceAndOneWithoutAnyOnlyEntersTheHistory(t *testing.T) {
	store := open(t, t.TempDir(), Options{})
	ada, bob := must(store.Player("ada")), must(store.Player("bob"))
	round := Round{Table: "AAAA", Number: 1}
	postings := []Posting{{Player: bob}, {Player: ada, EdgeCost: 0.5, Stakes: table.Stakes{
		{Kind: table.OnHand, Blackjack: true, Payment: table.Payment{Stake: 100, Returned: 250, Net: 150}},
		{Kind: table.OnInsurance, Payment: table.Payment{Stake: 50, Net: -50}},
		{Kind: table.OnJackpot, Payment: table.Payment{Returned: 1001, Net: 1001}},
	}}}
	ada.Hold("AAAA", 150)
	for range 2 {
		check(t, store.Post(round, postings, Table{Code: "AAAA", Round: 2}).Wait())
	}
	want := Account{Balance: 2101, Granted: 1000, Net: 1101, Played: 1, Stats: Stats{Rounds: 1, Wins: 1, Blackjacks: 1, Jackpots: 1, EdgeCost: 0.5}}
	if ada.Account() != want || ada.Free() != 2101 {
		t.Errorf("Ada has %d free of %+v, want all of %+v", ada.Free(), ada.Account(), want)
	}
	if want := (Account{Balance: 1000, Granted: 1000, Played: 1}); bob.Account() != want || len(must(bob.History(10))) != 1 {
		t.Errorf("Bob has %+v, want %+v and the round in his history", bob.Account(), want)
	}
}
