package persist

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
)

func winningShoe(table.Seed, int) table.Shoe {
	return &tabletest.Stacked{Cards: tabletest.Cards(winning)}
}

// playedStore is a closed store in which one player has won that many rounds of 10.
func playedStore(t *testing.T, rounds int) (dir, playerID string) {
	dir = t.TempDir()
	store := open(t, dir, Options{})
	p := must(store.Identify(NewDevice()))
	for round := range rounds {
		check(t, store.Settle(stake(t, p, round+1, 10, winning)).Wait())
	}
	check(t, store.Close())
	return dir, p.ID()
}

func storeOf(t *testing.T, contents []byte) (dir string) {
	dir = t.TempDir()
	check(t, os.WriteFile(File(dir), contents, 0o600))
	return dir
}

func TestADamagedStoreIsRefusedAndLeftUntouched(t *testing.T) {
	dir, id := playedStore(t, 30)
	sound, page := must(os.ReadFile(File(dir))), os.Getpagesize()
	overwritten := func(at, size int) []byte {
		return append(append(bytes.Clone(sound[:at]), make([]byte, size)...), sound[at+size:]...)
	}
	foreign := filepath.Join(t.TempDir(), "other.db")
	check(t, updateFile(foreign, func(*bolt.Tx) error { return nil }))
	for name, contents := range map[string][]byte{
		"empty":              {},
		"text":               []byte("not a store\n"),
		"another program's":  must(os.ReadFile(foreign)),
		"cut short":          sound[:5*page],
		"cut to its headers": sound[:2*page],
		"first header":       overwritten(40, 32),
		"second header":      overwritten(page+40, 32),
		"zeroed pages":       overwritten(2*page, len(sound)-2*page),
		"a changed balance":  bytes.ReplaceAll(sound, []byte(`"balance":1300`), []byte(`"balance":9300`)),
		"a changed key":      bytes.ReplaceAll(sound, entryKey(1, id), entryKey(1, id[:15]+"!")),
	} {
		dir := storeOf(t, contents)
		if _, err := Open(dir, Options{}); !errors.Is(err, ErrDamaged) {
			t.Errorf("%s: got %v", name, err)
		}
		if !bytes.Equal(must(os.ReadFile(File(dir))), contents) || len(must(os.ReadDir(dir))) != 1 {
			t.Errorf("%s: the folder was changed", name)
		}
	}
}

func TestAFlippedBitIsFoundOrChangesNothing(t *testing.T) {
	dir, _ := playedStore(t, 30)
	sound, want := must(os.ReadFile(File(dir))), must(Check(File(dir), winningShoe))
	random, found := rand.New(rand.NewPCG(1, 2)), 0
	for range 400 {
		contents := bytes.Clone(sound)
		// A page keeps its structure at its start.
		at := random.IntN(24)*os.Getpagesize()%len(contents) + random.IntN(1<<(4+random.IntN(9)))
		contents[at] ^= 1 << random.IntN(8)
		check(t, os.WriteFile(File(dir), contents, 0o600))
		if got, err := Check(File(dir), winningShoe); err != nil {
			found++
		} else if got.Chips != want.Chips || got.Tables != want.Tables {
			t.Errorf("a flip at %d passed and gave %+v", at, got)
		}
	}
	if found == 0 {
		t.Error("no flip was found")
	}
}

func TestBranchesThatLeadInACircleAreFound(t *testing.T) {
	dir, _ := playedStore(t, 30)
	var root int
	check(t, inspect(File(dir), func(tx *bolt.Tx) error { root = int(tx.Bucket(roundsBucket).Root()); return nil }))
	contents := must(os.ReadFile(File(dir)))
	binary.NativeEndian.PutUint64(contents[root*os.Getpagesize()+16+8:], uint64(root))
	if _, err := Open(storeOf(t, contents), Options{}); !errors.Is(err, ErrDamaged) {
		t.Errorf("got %v", err)
	}
}

func TestOpenExplainsALockedOrNewerStore(t *testing.T) {
	dir := t.TempDir()
	store := open(t, dir, Options{})
	if _, err := Open(dir, Options{}); !errors.Is(err, ErrInUse) {
		t.Errorf("second open: %v", err)
	}
	check(t, store.file.update(func(tx *bolt.Tx) error {
		return tx.Bucket(metaBucket).Put(formatKey, []byte(strconv.Itoa(latestFormat()+1)))
	}))
	check(t, store.Close())
	before := must(os.ReadFile(File(dir)))
	if _, err := Open(dir, Options{}); err == nil || !strings.Contains(err.Error(), "use a newer blackjack") {
		t.Errorf("newer format: %v", err)
	}
	if !bytes.Equal(before, must(os.ReadFile(File(dir)))) {
		t.Error("the newer store was changed")
	}
}

func TestCheckFindsChipsThatComeFromNowhere(t *testing.T) {
	for _, rounds := range []int{3, HistoryLength + 5} {
		dir, id := playedStore(t, rounds)
		want := Audit{Players: 1, Tables: 1, Rounds: min(rounds, HistoryLength), Chips: 1000 + 10*rounds, Granted: 1000, Net: 10 * rounds}
		if got, err := Check(File(dir), winningShoe); got != want || err != nil {
			t.Fatalf("got %+v, %v, want %+v", got, err, want)
		}
		for want, forge := range map[string]func(*Account){
			"the balance is":  func(a *Account) { a.Balance += 10 },
			"do not add up":   func(a *Account) { a.Balance, a.Net = a.Balance+10, a.Net+10 },
			"the history has": func(a *Account) { a.Played = 1 },
		} {
			forged := File(storeOf(t, must(os.ReadFile(File(dir)))))
			check(t, updateFile(forged, func(tx *bolt.Tx) error {
				record, _, _ := readPlayer(tx, id)
				forge(&record.Account)
				return put(tx, playersBucket, []byte(id), record)
			}))
			if _, err := Check(forged, winningShoe); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
}

func TestRestoreKeepsTheOldStoreAndDrawsNewSecrets(t *testing.T) {
	source, _ := playedStore(t, 2)
	backup := filepath.Join(t.TempDir(), "backup.db")
	must(SaveCopy(backup, winningShoe, func(to io.Writer) error { return Copy(File(source), to) }))
	const old = "what was there"
	dir := storeOf(t, []byte(old))

	if _, _, err := Restore(dir, File(storeOf(t, []byte("junk"))), winningShoe); !errors.Is(err, ErrDamaged) || string(must(os.ReadFile(File(dir)))) != old {
		t.Fatalf("restoring junk: %v", err)
	}
	audit, kept, err := Restore(dir, backup, winningShoe)
	if err != nil || audit.Chips != 1020 || string(must(os.ReadFile(kept))) != old {
		t.Fatalf("got %+v, %q, %v", audit, kept, err)
	}
	before, after := must(open(t, source, Options{}).RecoverTables())[0], must(open(t, dir, Options{}).RecoverTables())[0]
	if before.Secret == after.Secret {
		t.Error("the next round has a secret that players may have seen")
	}
	if after.Secret = before.Secret; !reflect.DeepEqual(before, after) {
		t.Errorf("the table changed from %+v to %+v", before, after)
	}
	if _, _, err := Restore(dir, backup, winningShoe); !errors.Is(err, ErrInUse) {
		t.Errorf("restoring under a server: %v", err)
	}
}
