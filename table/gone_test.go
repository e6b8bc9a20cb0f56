package table_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
)

func drawFrom(shoe table.Shoe, cards int) (drawn []table.Card) {
	for range cards {
		drawn = append(drawn, shoe.Draw())
	}
	return drawn
}

func TestShufflesOfWhatIsLeft(t *testing.T) {
	for _, want := range loadOptions(t).Shuffles {
		shoe := table.Shuffler(table.Shuffle).Rest(want.Seed, want.Decks, want.Gone)
		if got := drawFrom(shoe, len(want.FirstCards)); !slices.Equal(got, want.FirstCards) {
			t.Errorf("without %s it deals %v, want %v", want.Gone, got, want.FirstCards)
		}
	}
}

// firstGone has lost so many cards from the top of one unshuffled deck.
func firstGone(cards int) (gone table.Gone) {
	for card := range cards {
		gone[card] = 1
	}
	return gone
}

func TestTheShoeIsShuffledAtTheCutAndWhenTooFewAreLeft(t *testing.T) {
	rules := withHouse(t, "classic", "decks=1 cut=50")
	round, err := table.Script(rules, stacked("TC JC QC KC"), []int{10}, []string{"stand"})
	if err != nil {
		t.Fatal(err)
	}
	for before, after := range map[int]int{0: 4, 21: 25, 22: 0} {
		if got := firstGone(before).After(rules, round.Result()).Cards(); got != after {
			t.Errorf("a round of four cards takes %d gone to %d, want %d", before, got, after)
		}
	}
	if got := firstGone(22).AtDeal(rules, 4); got != firstGone(22) {
		t.Error("thirty cards did not serve four seats and the dealer")
	}
	if got := firstGone(23).AtDeal(rules, 4); got != (table.Gone{}) {
		t.Error("twenty-nine cards served four seats and the dealer")
	}
}

// Each round goes through JSON and is dealt again, as after a restart. Nobody stands who may draw, so shoes also run out.
func TestNoCardComesMoreOftenThanTheShoeHoldsIt(t *testing.T) {
	shuffles, ranOut := 0, 0
	for seed := range uint64(200) {
		random, rules := rand.New(rand.NewPCG(seed, 2)), tabletest.RandomRules(seed)
		rules.Cut, rules.Decks = 25+random.IntN(56), min(rules.Decks, 1+random.IntN(8))
		var gone table.Gone
		var met [table.DeckSize]int
		for range 60 {
			record := table.Record{Rules: rules, Secret: table.Secret{byte(random.Uint32()), byte(random.Uint32()), byte(seed)}}
			for seat := range 1 + random.IntN(table.Seats) {
				record.Bets = append(record.Bets, table.Bet{Seat: seat, Amount: rules.MinBet})
			}
			if record.Gone = gone.AtDeal(rules, len(record.Bets)); record.Gone == (table.Gone{}) {
				shuffles, met = shuffles+1, [table.DeckSize]int{}
			}
			result := drawnOut(t, record)
			for _, card := range cardsOf(result) {
				met[card]++
			}
			gone = record.Gone.After(rules, result)
			if record.Gone.Cards()+len(cardsOf(result)) > rules.Decks*table.DeckSize {
				if ranOut++; gone != (table.Gone{}) || slices.Min(met[:]) != rules.Decks || slices.Max(met[:]) > rules.Decks+min(rules.Decks, 3) {
					t.Fatalf("seed %d: a shoe that ran out dealt %v and left %s", seed, met, gone)
				}
			} else if slices.Max(met[:]) > rules.Decks {
				t.Fatalf("seed %d: %d decks dealt %v", seed, rules.Decks, met)
			}
		}
	}
	if shuffles < 1000 || shuffles > 10_000 || ranOut == 0 {
		t.Errorf("12,000 rounds had %d shuffles, and %d ran out", shuffles, ranOut)
	}
}

func drawnOut(t *testing.T, record table.Record) table.Result {
	t.Helper()
	round, err := record.Replay(table.Shuffle)
	for seat, waiting := round.Next(); waiting && err == nil; seat, waiting = round.Next() {
		for _, move := range []table.Move{table.Decline, table.Split, table.Hit, table.Stand} {
			if err = round.Apply(table.Play{Seat: seat, Move: move, Funds: table.Unlimited}); err == nil {
				break
			}
		}
	}
	record.Plays = round.Plays()
	text, _ := json.Marshal(record)
	var stored table.Record
	if err := json.Unmarshal(text, &stored); err != nil {
		t.Fatal(err)
	}
	if round, err = stored.Replay(table.Shuffle); err != nil || !round.Over() {
		t.Fatal("the stored round does not play out:", err)
	}
	return round.Result()
}

func TestABadGoneIsRefusedByName(t *testing.T) {
	zeros := strings.Repeat("0", table.DeckSize-1)
	for _, c := range []struct{ house, text, want string }{
		{"", zeros, "gone cannot have 51 digits: use 52, one for each card of a deck"},
		{"", "00" + zeros, "gone cannot have 53 digits: use 52, one for each card of a deck"},
		{"", zeros + "é", `gone cannot hold "é": use 52 digits, one for each card of a deck`},
		{"decks=2", zeros + " 3", "gone has 3 copies of KC, and decks is 2: use digits from 0 to 2"},
		{"play=at_once", "1" + zeros, "gone needs play=in_turn, since play=at_once shuffles for every round"},
	} {
		record := table.Record{Rules: withHouse(t, "classic", c.house), Bets: []table.Bet{{Amount: 10}}}
		err := record.Gone.UnmarshalText([]byte(c.text))
		if err == nil {
			_, err = record.Replay(table.Shuffle)
		}
		if err == nil || err.Error() != c.want {
			t.Errorf("%s gives %v, want %s", c.text, err, c.want)
		}
	}
}
