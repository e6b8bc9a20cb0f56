package persist

import (
	"bytes"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table"
)

var damages = flag.Int("damages", 9, "how many times to damage a played store and repair it, in each setting")

const damagesPerStore = 10

// A harm takes the part of a file that is in use. Most of a page is records, so flips favour its start, where its structure is.
var harms = []struct {
	name string
	do   func(random *rand.Rand, file []byte) []byte
}{
	{"a flipped bit", func(random *rand.Rand, file []byte) []byte {
		at := random.IntN(len(file))
		if random.IntN(2) == 0 {
			at = at - at%os.Getpagesize() + random.IntN(128)
		}
		file[at] ^= 1 << random.IntN(8)
		return file
	}},
	{"a zeroed page", func(random *rand.Rand, file []byte) []byte {
		clear(file[random.IntN(len(file)/os.Getpagesize())*os.Getpagesize():][:os.Getpagesize()])
		return file
	}},
	{"truncation", func(random *rand.Rand, file []byte) []byte { return file[:random.IntN(len(file))] }},
}

func usedPart(t *testing.T, path string) (file []byte) {
	check(t, inspect(path, func(tx *bolt.Tx) error { file = must(os.ReadFile(path))[:tx.Size()]; return nil }))
	return file
}

type tally struct{ runs, refused, balances, wrong, unnamed, leastExact int }

func (a *tally) add(b tally) {
	if a.runs == 0 || b.leastExact < a.leastExact {
		a.leastExact = b.leastExact
	}
	a.runs, a.refused, a.balances, a.wrong, a.unnamed = a.runs+1, a.refused+b.refused, a.balances+b.balances, a.wrong+b.wrong, a.unnamed+b.unnamed
}

// repairAndCompare damages a copy of the folder. A balance may be wrong and unnamed only if the repair says that it cannot name everyone.
func repairAndCompare(t *testing.T, sound string, erased []string, damaged []byte) (got tally) {
	t.Helper()
	want, dir := chipsIn(t, File(sound)), copyOf(t, sound)
	defer os.RemoveAll(dir)
	check(t, os.WriteFile(File(dir), damaged, 0o600))
	repaired, err := Repair(dir, table.Shuffle)
	if got.balances = len(want); err != nil && strings.Contains(err.Error(), "nothing is left") {
		return tally{refused: 1, balances: len(want), wrong: len(want), unnamed: len(want)}
	}
	check(t, err)
	must(Check(File(dir), table.Shuffle))
	if repaired.Needed && !bytes.Equal(must(os.ReadFile(repaired.Kept)), damaged) {
		t.Error("the damaged file was changed")
	}
	if repaired.Incomplete && !repaired.Snapshot.IsZero() {
		t.Error("a whole list of changes is doubted")
	}
	have := chipsIn(t, File(dir))
	for id := range have {
		if _, stored := want[id]; !stored {
			want[id] = chips{own: table.StartingChips}
		}
	}
	for id, before := range want {
		after, stored := have[id]
		if !stored {
			after.own = table.StartingChips
		}
		if after == before {
			continue
		}
		if got.wrong++; !slices.ContainsFunc(repaired.Losses, func(l Loss) bool { return l.Player == id && !strings.Contains(l.What, "changes no balance") }) {
			got.unnamed++
			if !admitsUnnamedLosses(repaired) {
				t.Errorf("%s had %+v and has %+v, unnamed in %+v", id, before, after, repaired.Losses)
			}
		}
	}
	for _, name := range erased {
		if repaired.Needed && !repaired.Snapshot.IsZero() && bytes.Contains(must(os.ReadFile(File(dir))), []byte(name)) {
			t.Errorf("%s was erased, and is back", name)
		}
	}
	got.leastExact = 100 * (got.balances - min(got.wrong, got.balances)) / got.balances
	return got
}

func TestAfterAnyOneDamageNoBalanceIsWrongWithoutBeingNamed(t *testing.T) {
	tallies := map[string]*tally{}
	for first := 0; first < *damages; first += damagesPerStore {
		e := newEvening(t, uint64(first))
		e.play(150)
		e.restart()
		e.play(100)
		e.deal(&e.tables[0])
		if first%(2*damagesPerStore) == 0 {
			e.settle(&e.tables[1]) // What the last commit was matters when a header is lost.
		}
		killed := e.image()
		check(t, e.store.Close())
		for setting, sound := range map[string]string{"stopped": e.dir, "killed": killed, "with no snapshot": withoutSnapshots(t, killed)} {
			for seed := first; seed < min(first+damagesPerStore, *damages); seed++ {
				harm := harms[seed%len(harms)]
				t.Run(fmt.Sprintf("%s/%s/%d", setting, harm.name, seed), func(t *testing.T) {
					got := repairAndCompare(t, sound, e.erased, harm.do(rand.New(rand.NewPCG(uint64(seed), 1)), usedPart(t, File(sound))))
					if got.wrong > 0 && setting != "with no snapshot" {
						t.Errorf("%d balances are wrong", got.wrong)
					}
					if tallies[setting+", "+harm.name] == nil {
						tallies[setting+", "+harm.name] = &tally{}
					}
					tallies[setting+", "+harm.name].add(got)
				})
			}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(tallies)) {
		t.Logf("%s: %+v", name, *tallies[name])
	}
}
