package persist

import (
	"errors"
	"testing"

	bolt "go.etcd.io/bbolt"

	"github.com/blackjack/blackjack/table/strategy"
)

func count(store *Store, bucket []byte) (keys int) {
	_ = store.db.View(func(tx *bolt.Tx) error {
		keys = tx.Bucket(bucket).Stats().KeyN
		return nil
	})
	return keys
}

// shared is round 1 as two players lost it together, the first with a mistake.
func shared(t *testing.T, first, second *Player) Settlement {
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
	check(t, store.Settle(shared(t, ada, bob)).Wait())
	for round := 2; round <= HistoryLength+5; round++ {
		check(t, store.Settle(stake(t, ada, round, 10, winning)).Wait())
	}
	history := must(ada.History(1000))
	if len(history) != HistoryLength || history[HistoryLength-1].Number != 6 || ada.Account().Stats.Rounds != HistoryLength+5 {
		t.Errorf("%d rounds kept", len(history))
	}
	if len(must(bob.History(10))) != 1 || count(store, roundsBucket) != 2*(HistoryLength+1) {
		t.Errorf("%d records are stored, want a round and an entry for each of Ada's and the one of Bob's", count(store, roundsBucket))
	}
}

func TestEraseLeavesNothingButIsRefusedWithChipsAtStake(t *testing.T) {
	store := open(t, t.TempDir(), Options{})
	ada, bob := must(store.Identify(NewDevice())), must(store.Identify(NewDevice()))
	settlement := shared(t, ada, bob)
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
		if count(store, bucket) != 0 {
			t.Errorf("%s is not empty", bucket)
		}
	}
}
