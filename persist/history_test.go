package persist

import (
	"bytes"
	"encoding/json"
	"errors"
	"reflect"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table/phrase"
	"github.com/blackjack/blackjack/table/strategy"
)

func keysIn(store *Store, bucket []byte) (keys int) {
	_ = store.file.view(func(tx *bolt.Tx) error {
		keys = tx.Bucket(bucket).Stats().KeyN
		return nil
	})
	return keys
}

// sharedLoss is round 1 as two players lost it together, the first with a mistake.
func sharedLoss(t *testing.T, first, second *Player) Settlement {
	both, other := stake(t, first, 1, 10, losing), stake(t, second, 1, 10, losing)
	both.Next.Settled.Bets = append(both.Next.Settled.Bets, other.Next.Settled.Bets...)
	both.Result.Seats = append(both.Result.Seats, other.Result.Seats...)
	both.Players = append(both.Players, second)
	both.Verdicts = map[string]*strategy.Verdict{first.ID(): {Decisions: 1, Mistakes: []strategy.Decision{{Cell: "hard 17|9", Cost: 2}}}}
	return both
}

func TestHistoryKeepsTheLast200RoundsAndWhatOthersStillHold(t *testing.T) {
	store := open(t, t.TempDir(), Options{})
	ada, bob := must(store.Identify(NewDevice())), must(store.Identify(NewDevice()))
	check(t, store.Settle(sharedLoss(t, ada, bob)).Wait())
	for round := 2; round <= HistoryLength+5; round++ {
		check(t, store.Settle(stake(t, ada, round, 10, winning)).Wait())
	}
	history := must(ada.History(1000))
	if len(history) != HistoryLength || history[HistoryLength-1].Number != 6 || ada.Account().Stats.Rounds != HistoryLength+5 {
		t.Errorf("%d rounds kept", len(history))
	}
	if len(must(bob.History(10))) != 1 || keysIn(store, roundsBucket) != 2*(HistoryLength+1) {
		t.Errorf("%d records are stored, want a round and an entry for each of Ada's and the one of Bob's", keysIn(store, roundsBucket))
	}
}

func TestTheFileStopsGrowing(t *testing.T) {
	store := open(t, t.TempDir(), Options{})
	p, round := must(store.Identify(NewDevice())), 0
	sizeAfter := func(rounds int) (size int64) {
		for range rounds {
			round++
			check(t, store.Settle(stake(t, p, round, 10, winning)).Wait())
		}
		check(t, store.file.view(func(tx *bolt.Tx) error { size = tx.Size(); return nil }))
		return size
	}
	if full, later := sizeAfter(2*HistoryLength), sizeAfter(3*HistoryLength); later > full*11/10 {
		t.Errorf("the file grew from %d to %d bytes", full, later)
	}
}

func TestHistoryStoresEnglishOnlyWhereNoPhraseGivesIt(t *testing.T) {
	const english = "Playing on against an ace loses 49.7% of your bet on average, less than the 50.0% that surrender costs."
	facts := phrase.Phrase{Key: "coach.play_on_loses_less", Args: `{"loss":49.7,"surrender_loss":50.0,"up":1}`}
	for name, c := range map[string]struct {
		why    string
		phrase phrase.Phrase
		stored bool
	}{
		"the coach's":       {english, facts, false},
		"no phrase":         {english, phrase.Phrase{}, true},
		"an unknown phrase": {english, phrase.Phrase{Key: "mine"}, true},
		"reworded":          {"Play on.", facts, true},
	} {
		t.Run(name, func(t *testing.T) {
			store := open(t, t.TempDir(), Options{})
			ada := must(store.Identify(NewDevice()))
			settlement := stake(t, ada, 1, 10, losing)
			shown := strategy.Verdict{Decisions: 1, Mistakes: []strategy.Decision{{Why: c.why, WhyPhrase: c.phrase}}}
			settlement.Verdicts = map[string]*strategy.Verdict{ada.ID(): &shown}
			check(t, store.Settle(settlement).Wait())
			if got := must(ada.History(1))[0].Verdict; !reflect.DeepEqual(got, shown) || shown.Mistakes[0].Why != c.why {
				t.Errorf("read %+v, and the table shows %+v", got, shown)
			}
			check(t, store.file.view(func(tx *bolt.Tx) error {
				if _, entry := tx.Bucket(roundsBucket).Cursor().Last(); bytes.Contains(entry, []byte(c.why)) != c.stored {
					t.Errorf("stored %q", entry)
				}
				return nil
			}))
		})
	}
}

func TestAnEntryOfFormat1ReadsAsItWasWritten(t *testing.T) {
	const verdict = `{"decisions":1,"mistakes":[{"seat":0,"cards":["5S","5D"],"total":10,"up":"6H","cell":"pairs 5|6","played":"split",` +
		`"best":"double","cost":4.5,"why":"A pair of 5s is a 10, a strong total to draw to, while each 5 alone is a weak start."}]}`
	store := open(t, t.TempDir(), Options{})
	ada := must(store.Identify(NewDevice()))
	check(t, store.Settle(stake(t, ada, 1, 10, losing)).Wait())
	check(t, store.file.update(func(tx *bolt.Tx) error {
		key, _ := tx.Bucket(roundsBucket).Cursor().Last()
		return put(tx, roundsBucket, key, json.RawMessage(`{"balance":990,"net":-10,"verdict":`+verdict+`}`))
	}))
	if got := must(json.Marshal(must(ada.History(1))[0].Verdict)); string(got) != verdict {
		t.Errorf("read %s", got)
	}
}

func TestEraseLeavesNothingButIsRefusedWithChipsAtStake(t *testing.T) {
	store := open(t, t.TempDir(), Options{})
	ada, bob := must(store.Identify(NewDevice())), must(store.Identify(NewDevice()))
	settlement := sharedLoss(t, ada, bob)
	if err := ada.Erase(); !errors.Is(err, ErrChipsAtStake) {
		t.Fatalf("got %v", err)
	}
	check(t, store.Settle(settlement).Wait())
	if weak := must(ada.Weaknesses()); len(weak) != 1 || weak[0].Cost != 2 || len(must(bob.Weaknesses())) != 0 {
		t.Errorf("weaknesses = %+v", weak)
	}
	ada.SetName("Ada")
	check(t, ada.Erase())
	if ada.Free() != 1000 || ada.Stored() || ada.Profile().Name != "" || len(must(bob.History(10))) != 1 {
		t.Errorf("after erasing: %+v %+v", ada.Account(), ada.Profile())
	}
	check(t, bob.Erase())
	for _, bucket := range [][]byte{playersBucket, roundsBucket, mistakesBucket} {
		if keysIn(store, bucket) != 0 {
			t.Errorf("%s is not empty", bucket)
		}
	}
}

func TestAReviewGivesARoundItsVerdictAndMakesNoRecordOfAnErasedPlayer(t *testing.T) {
	dir, id := playedStore(t, 3)
	store := open(t, dir, Options{})
	p := must(store.Player(id))
	review := Posting{Player: p, EdgeCost: 0.5, Verdict: strategy.Verdict{Decisions: 1, Mistakes: []strategy.Decision{{Cell: "hard 20|9", Cost: 7, Why: "No."}}}}
	check(t, store.Review("AAAA", 2, review).Wait())
	history, stats := must(p.History(3)), p.Account().Stats
	if history[0].Verdict.Decisions != 0 || history[1].Verdict.Decisions != 1 || history[1].Balance != 1020 ||
		stats.MistakeCost != 7 || stats.EdgeCost != 0.5 || len(must(p.Weaknesses())) != 1 {
		t.Errorf("got %+v and %+v", history, stats)
	}
	check(t, p.Erase())
	check(t, store.Review("AAAA", 3, review).Wait())
	check(t, store.Close())
	if audit := must(Check(File(dir), winningShoe)); p.Stored() || audit.Players != 0 {
		t.Errorf("after the erasure: %+v", audit)
	}
}
