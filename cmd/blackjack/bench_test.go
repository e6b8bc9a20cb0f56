package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"testing"

	"github.com/blackjack/blackjack/hub/bench"
)

// These check that the benchmark works. They judge no speed.

func runBenchmark(t *testing.T, flags ...string) (got bench.Report) {
	scratch := t.TempDir()
	command := exec.CommandContext(t.Context(), buildBinary(t), append([]string{"bench", "--json", "--duration", "2s"}, flags...)...)
	command.Env, command.Stderr = append(os.Environ(), "TMPDIR="+scratch, "BLACKJACK_CONFIG=missing.toml"), t.Output()
	out, err := command.Output()
	succeed(t, err)
	succeed(t, json.Unmarshal(out, &got))
	if left, _ := os.ReadDir(scratch); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
	return got
}

func TestBenchPlaysBothAtTheSameRateAndSize(t *testing.T) {
	t.Parallel()
	got := runBenchmark(t, "--tables", "25", "--history", "2", "--stored-players", "10")
	ours, relay := got.Server, got.Relay
	if ours.Actions != 50 || relay.Actions != 50 || ours.Moves.Count == 50 || got.P99Ratio <= 0 || ours.BytesPerAction/7 != relay.BytesPerAction/7 {
		t.Errorf("got %+v", got)
	}
}

func TestBenchSendsTheRelayAPartysActions(t *testing.T) {
	t.Parallel()
	got := runBenchmark(t, "--party", "--tables", "70")
	ours, relay := got.Server, got.Relay
	taps := ours.Moves.Count + ours.Deals.Count + ours.Settlements.Count + ours.Paused.Count
	// A repeated bet is one tap and several actions.
	if taps == 0 || ours.Actions <= taps || relay.Actions != ours.Actions || relay.Moves.Count != taps || ours.StateInPlay == 0 {
		t.Errorf("got %+v", got)
	}
}
