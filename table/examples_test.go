package table_test

import (
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/blackjack/blackjack/table"
	"github.com/blackjack/blackjack/table/tabletest"
)

type examples struct {
	Seeding []struct {
		Secret table.Secret
		Commit table.Commit
		Nonces []table.Nonce
		Seed   table.Seed
	}
	Shuffles []struct {
		Seed       table.Seed
		Decks      int
		FirstCards []table.Card `json:"first_cards"`
	}
	Rounds []struct {
		Name, Rules     string
		Bets            []int
		Cards           []table.Card
		Moves           []string
		Result          any
		LastMoveRefused bool `json:"last_move_refused"`
	}
}

func loadExamples(t *testing.T) examples {
	t.Helper()
	data, err := os.ReadFile("testdata/examples.json")
	if err != nil {
		t.Fatal(err)
	}
	var all examples
	if err := json.Unmarshal(data, &all); err != nil {
		t.Fatal(err)
	}
	if len(all.Seeding) == 0 || len(all.Shuffles) == 0 || len(all.Rounds) == 0 {
		t.Fatal("a section of the examples is empty")
	}
	return all
}

func TestSeedingExamples(t *testing.T) {
	for _, example := range loadExamples(t).Seeding {
		var bets []table.Bet
		for _, nonce := range example.Nonces {
			bets = append(bets, table.Bet{Nonce: nonce})
		}
		if got := example.Secret.Commit(); got != example.Commit {
			t.Errorf("commit = %x, want %x", got, example.Commit)
		}
		if got := example.Secret.Seed(bets); got != example.Seed {
			t.Errorf("seed = %v, want %v", got, example.Seed)
		}
	}
}

func TestShuffleExamples(t *testing.T) {
	for _, example := range loadExamples(t).Shuffles {
		shoe := table.Shuffle(example.Seed, example.Decks)
		var got []table.Card
		for range example.FirstCards {
			got = append(got, shoe.Draw())
		}
		if !slices.Equal(got, example.FirstCards) {
			t.Errorf("seed %v deals %v, want %v", example.Seed, got, example.FirstCards)
		}
	}
}

func TestRoundExamples(t *testing.T) {
	for _, example := range loadExamples(t).Rounds {
		t.Run(example.Rules+"/"+example.Name, func(t *testing.T) {
			rules, err := table.Named(example.Rules)
			if err != nil {
				t.Fatal(err)
			}
			shoe := &tabletest.Stacked{Cards: example.Cards}
			round, err := table.Script(rules, shoe, example.Bets, example.Moves)
			if len(shoe.Cards) != 0 {
				t.Errorf("%v were never dealt", shoe.Cards)
			}
			if example.LastMoveRefused {
				_, refused := errors.AsType[*table.Refusal](err)
				if !refused || !strings.Contains(err.Error(), example.Moves[len(example.Moves)-1]) {
					t.Fatalf("got %v, want the last move refused", err)
				}
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			wantResult(t, round, example.Result)
		})
	}
}
