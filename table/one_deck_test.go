package table_test

import (
	"encoding/binary"
	"testing"

	"github.com/blackjack/blackjack/table"
)

// Seven seats that split and hit all they can need more than 52 cards, so a fresh deck must follow.
func TestSevenSplittingSeatsOutlastOneDeck(t *testing.T) {
	rules := table.Classic()
	rules.Decks, rules.MaxHands = 1, 4
	record := table.Record{Rules: rules}
	for seat := range table.Seats {
		record.Bets = append(record.Bets, table.Bet{Seat: seat, Amount: 10})
	}
	ranOut := 0
	for n := range uint32(20_000) {
		binary.BigEndian.PutUint32(record.Secret[:], n)
		round, err := record.Replay(table.Shuffle)
		for seat, waiting := round.Next(); waiting && err == nil; seat, waiting = round.Next() {
			play := table.Play{Seat: seat, Move: table.Decline, Funds: table.Unlimited}
			if options, playing := round.Options(seat, play.Funds); options.Split.Allowed {
				play.Move = table.Split
			} else if playing {
				play.Move = table.Hit
			}
			err = round.Apply(play)
		}
		if err != nil {
			t.Fatal(err)
		}
		dealt := cardsOf(round.Result())
		copies := map[table.Card]int{}
		for _, card := range dealt {
			copies[card]++
		}
		if len(copies) != min(len(dealt), table.DeckSize) {
			t.Fatalf("round %d dealt a card twice before the deck ran out: %v", n, dealt)
		}
		if len(dealt) > table.DeckSize {
			ranOut++
		}
	}
	if ranOut == 0 {
		t.Error("the deck never ran out")
	}
}
