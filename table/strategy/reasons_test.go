package strategy

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"testing"

	"github.com/blackjack/blackjack/table/phrase"
)

// testdata/reasons.jsonl has each key as a history holds it. Add lines, but never change a phrase or remove one.
func TestEveryReasonEverStoredStillReads(t *testing.T) {
	lines, err := os.ReadFile("testdata/reasons.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	unlisted := maps.Clone(reasons)
	for line := range bytes.Lines(lines) {
		var stored Decision
		if err := json.Unmarshal(line, &stored); err != nil {
			t.Fatal(err)
		}
		if got := Explain(stored.WhyPhrase); got != stored.Why {
			t.Errorf("%v reads %q, want %q", stored.WhyPhrase, got, stored.Why)
		}
		delete(unlisted, stored.WhyPhrase.Key)
	}
	for key := range unlisted {
		t.Errorf("testdata/reasons.jsonl has no line for %s", key)
	}
}

func TestAPhraseThatIsNotTheCoachsHasNoExplanation(t *testing.T) {
	for _, p := range []phrase.Phrase{{}, {Key: "bet.range"}, {Key: "coach.stand_hard", Args: `{"total":"your 12"}`}} {
		if got := Explain(p); got != "" {
			t.Errorf("%v reads %q", p, got)
		}
	}
}
