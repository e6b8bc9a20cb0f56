package table_test

import (
	"slices"
	"testing"

	"github.com/blackjack/blackjack/table"
)

func paid(stake, returned int) table.Payment {
	return table.Payment{Stake: stake, Returned: returned, Net: returned - stake}
}

func TestARoundEndsInOneListOfStakes(t *testing.T) {
	bets := []table.Bet{{Seat: 5, Player: "ada", Amount: 100}, {Seat: 1, Player: "ben", Amount: 50}, {Seat: 3, Player: "ada", Amount: 10}}
	round := mustDeal(t, table.Jackpot(), 1000, bets, "AS AH 6C AD JS AC 5C 7D KH 5H 2S")
	if err := round.SayAll([]string{"insure:20", "decline", "decline", "split", "double"}); err != nil {
		t.Fatal(err)
	}
	result := round.Result()
	stakes := result.Stakes(bets)
	want := table.Stakes{
		{Seat: 5, Kind: table.OnHand, Blackjack: true, Payment: paid(100, 250)},
		{Seat: 5, Kind: table.OnInsurance, Payment: paid(20, 0)},
		{Seat: 5, Kind: table.OnJackpot, Payment: paid(0, 1003)},
		{Seat: 1, Kind: table.OnHand, Payment: paid(50, 100)}, // An ace and a king, but after a split.
		{Seat: 1, Kind: table.OnHand, Hand: 1, Payment: paid(50, 0)},
		{Seat: 3, Kind: table.OnHand, Payment: paid(20, 0)},
	}
	if !slices.Equal(stakes, want) {
		t.Fatalf("the stakes are\n%+v, want\n%+v", stakes, want)
	}
	if ada, onHands := stakes.Of("ada", bets).Net(), result.Seats[1].OnHands(); ada != 1113 || onHands != 100 {
		t.Errorf("Ada won %d and Ben had %d on his hands, want 1113 and 100", ada, onHands)
	}
}

func TestABlackjackThatPushesIsStillOne(t *testing.T) {
	bets := []table.Bet{{Amount: 10}}
	result := mustDeal(t, table.Classic(), 0, bets, "AH KD KH AD").Result()
	if stake := result.Stakes(bets)[0]; !stake.Blackjack || stake.Net != 0 || !result.Dealer.Blackjack() {
		t.Errorf("%+v against %+v", stake, result.Dealer)
	}
}

func TestEachSeatHasItsOwnCursor(t *testing.T) {
	round := mustDeal(t, table.Classic(), 0, []table.Bet{{Seat: 2, Amount: 10}, {Seat: 4, Amount: 10}}, "8H 9S 6C 8D 7S TC 2H 3H")
	for _, step := range []struct {
		move       string
		seat, hand int
	}{{"split", 2, 0}, {"stand", 2, 1}, {"stand", 4, 0}} {
		if err := round.Say(step.move); err != nil {
			t.Fatal(err)
		}
		_, otherActs := round.Acting(6 - step.seat)
		if hand, acts := round.Acting(step.seat); !acts || hand != step.hand || otherActs {
			t.Errorf("after %s seat %d acts: %v, on hand %d; the other acts: %v", step.move, step.seat, acts, hand, otherActs)
		}
	}
}
